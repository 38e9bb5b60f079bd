const SKIPPED = /^(script|style|noscript|template)$/;
const BLOCKS = /^(br|p|div|li|pre|tr|h[1-6])$/;

/** A link on a line of its own stands in where scripts do not run. One after other words is text. */
function isInSentence({ previousSibling: before }: Node): boolean {
  return before?.nodeType === Node.TEXT_NODE && /\S[ \u00a0]*$/.test(before.textContent ?? '');
}

function textOf(node: Node, keepsLinks: boolean): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? '';
  const { localName = 'script' } = node as Partial<Element>;
  if (SKIPPED.test(localName) || (localName === 'a' && !(keepsLinks && isInSentence(node))))
    return '';
  const text = [...node.childNodes].map((child) => textOf(child, keepsLinks)).join('');
  return BLOCKS.test(localName) ? `\0${text}\0` : text;
}

/**
 * The notation written inside an element. A run of tags and the line end beside it make one break,
 * so that an error's line is the one its author sees.
 */
export function inlineText(element: Element, keepsLinks = false): string {
  return [...element.childNodes]
    .filter((child) => !(child as Partial<Element>).slot)
    .map((child) => textOf(child, keepsLinks))
    .join('')
    .split('\0')
    .map((block) => block.trim())
    .filter(Boolean)
    .join('\n');
}
