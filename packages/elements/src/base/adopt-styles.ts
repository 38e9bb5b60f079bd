import type { CSSResult, CSSResultGroup } from 'lit';

const foreignSheets = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed stylesheet works only in the document that made it, so another needs its own copy. */
function sheetFor(page: Document, style: CSSResult): CSSStyleSheet | undefined {
  if (page === document) return style.styleSheet;
  if (!page.defaultView) return undefined;
  const sheets = foreignSheets.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  foreignSheets.set(page, sheets);
  if (!sheets.has(style)) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    sheets.set(style, sheet);
  }
  return sheets.get(style);
}

/** Like Lit's `adoptStyles`, but in whichever document the root now is. */
export function adoptStyles(root: ShadowRoot, styles: CSSResultGroup): void {
  const list = ([styles] as unknown[]).flat(Infinity) as CSSResult[];
  root.adoptedStyleSheets = list.flatMap((style) => sheetFor(root.ownerDocument, style) ?? []);
}
