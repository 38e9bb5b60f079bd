/** For each document, the elements at which it is the reader's turn, and the words put before its title. */
const marks = new WeakMap<Document, { elements: Set<Element>; prefix: string }>();

/** Puts `text` before the page's title, or with none, takes this element's away. */
export function markTitle(element: Element, text?: string): void {
  const page = element.ownerDocument;
  const { elements, prefix: old } = marks.get(page) ?? { elements: new Set(), prefix: '' };
  if (text) elements.add(element);
  else elements.delete(element);
  const prefix = text ?? (elements.size ? old : '');
  marks.set(page, { elements, prefix });
  // The page may have changed its title meanwhile.
  const own = old && page.title.startsWith(old) ? page.title.slice(old.length) : page.title;
  const title = `${prefix} ${own.trim()}`.trim();
  if (title !== page.title) page.title = title;
}
