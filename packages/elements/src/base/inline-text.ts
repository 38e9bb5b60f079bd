const SKIPPED = /^(a|script|style|noscript|template)$/;
const BLOCKS = /^(br|p|div|li|pre|tr|h[1-6])$/;

function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? '';
  const { localName = 'script' } = node as Partial<Element>;
  if (SKIPPED.test(localName)) return '';
  const text = [...node.childNodes].map(textOf).join('');
  return BLOCKS.test(localName) ? `\0${text}\0` : text;
}

/**
 * The notation written inside an element. A run of tags and the line end beside it make one break,
 * so that an error's line is the one its author sees.
 */
export function inlineText(element: Element): string {
  return [...element.childNodes]
    .map(textOf)
    .join('')
    .split('\0')
    .map((block) => block.trim())
    .filter(Boolean)
    .join('\n');
}
