const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

// eslint-disable-next-line no-control-regex -- XML has no way to write these.
const UNWRITABLE = /[\0-\b\v\f\x0e-\x1f\ufffe\uffff]/g;

/** Text that stays text in HTML and in XML. */
export function escapeMarkup(text: string): string {
  return text.replace(UNWRITABLE, '').replace(/[&<>"']/g, (mark) => ESCAPES[mark] as string);
}

export interface Snippet {
  tag: string;
  attributes: Readonly<Record<string, string>>;
  /** What is written inside it. */
  text: string;
  scripts: readonly string[];
  /** Keeps the element's room until its script has loaded. */
  style: string;
  link: { href: string; text: string };
}

export function anchorOf({ href, text }: Snippet['link']): string {
  return `<a href="${escapeMarkup(href)}">${escapeMarkup(text)}</a>`;
}

/**
 * Well-formed XML, and one block to Markdown: it opens with a `div` and has no blank line. The link
 * inside keeps editors from deleting an empty element, and stands in where scripts do not run.
 */
export function formatSnippet({ tag, attributes, text, scripts, style, link }: Snippet): string {
  const loaded = scripts.map((source) => `<script src="${escapeMarkup(source)}"></script>`);
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeMarkup(value.replace(/\s+/g, ' '))}"`,
  );
  const lines = text
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => `\n${escapeMarkup(line)}`);
  return `<div>${loaded.join('')}\n<${tag}${written.join('')} style="${style}">${anchorOf(link)}${lines.join('')}</${tag}></div>`;
}
