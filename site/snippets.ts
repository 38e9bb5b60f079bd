import { queryOf, type Embed } from './catalogue.js';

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

/** The play page fills any frame of 560 to 760 px. The attribute is for editors that strip styles. */
const FRAME_HEIGHT = 'height="640" style="height:clamp(560px,100svh - 8px,760px)"';

export interface Snippets {
  script: string;
  frame: string;
  link: string;
}

/**
 * Each is well-formed XML, and one block to Markdown: it opens with a `div` and has no blank line.
 * The link inside keeps editors from deleting an empty element, and stands in where scripts do not run.
 */
export function snippetsOf(embed: Embed, site: string, linkText: string): Snippets {
  const {
    entry,
    settings: { text = '', ...attributes },
  } = embed;
  const { tag, style } = entry;
  const link = `${site}play.html?${queryOf(embed)}`;
  const anchor = `<a href="${escapeMarkup(link)}">${escapeMarkup(linkText)}</a>`;
  const sources = [
    `dist/${tag}.js`,
    ...(attributes.server ? ['dist/online.js'] : []),
    ...(attributes.lang === 'es' ? ['dist/languages/es.js'] : []),
  ];
  const scripts = sources
    .map((source) => `<script src="${escapeMarkup(site + source)}"></script>`)
    .join('');
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeMarkup(value.replace(/\s+/g, ' '))}"`,
  );
  const notation = text
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => `\n${escapeMarkup(line)}`)
    .join('');
  return {
    script: `<div>${scripts}\n<${tag}${written.join('')} style="${style}">${anchor}${notation}</${tag}></div>`,
    frame: `<div><iframe src="${escapeMarkup(link)}" title="${escapeMarkup(linkText)}" width="100%" ${FRAME_HEIGHT} frameborder="0" loading="lazy"></iframe>\n${anchor}</div>`,
    link,
  };
}
