import { HOLE } from './minify-css.js';

/** Tags beside which a browser draws no space. Prettier breaks lines freely at the same ones. */
const BLOCKS = new Set(
  `article aside blockquote br caption dd details dialog div dl dt fieldset figcaption figure footer
  form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol optgroup option p section summary
  table tbody td tfoot th thead tr ul`.split(/\s+/),
);

/** Inside a drawing, only these hold words. */
const WORDY = new Set(['text', 'tspan', 'textPath', 'title', 'desc', 'foreignObject']);

const TOKEN =
  /(<!--[^]*?-->|<pre\b[^]*?<\/pre\s*>|<textarea\b[^]*?<\/textarea\s*>|<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>)/i;

/** @param {string} text */
const collapse = (text) => text.replace(/[ \t\r\n]+/g, ' ');

/** @param {string} [token] */
const tagName = (token = '') => /^<\/?([\w-]+)/.exec(token)?.[1] ?? '';

/**
 * @param {string} name
 * @param {string} value with its quotes
 * @returns {string}
 */
function minifyAttribute(name, value) {
  if (name === 'd') return collapse(value).replace(/ ?([a-z,]) ?| (?=-)/gi, '$1');
  return ['class', 'part', 'points', 'transform'].includes(name) ? collapse(value) : value;
}

/**
 * @param {string} tag
 * @returns {string}
 */
function minifyTag(tag) {
  return (
    tag
      .replace(/([^\s="']+)=("[^"]*"|'[^']*')|[ \t\r\n]+/g, (_, name, value) =>
        name ? `${name}=${minifyAttribute(name, value)}` : ' ',
      )
      .replace(/ >$/, '>')
      // After a value with no quotes the space stays, or the slash would join the value.
      .replace(/" \/>$/, '"/>')
  );
}

/**
 * Minifies the text of an `html` or `svg` template. Space between words or inline elements shrinks
 * to one space; it goes altogether only where it is never drawn.
 * @param {string} markup
 * @param {'html' | 'svg'} kind
 * @returns {string}
 */
export function minifyMarkup(markup, kind) {
  const tokens = markup.split(TOKEN);
  let drawings = kind === 'svg' ? 1 : 0;
  let wordy = 0;

  /** @type {(token: string, at: number) => string} */
  const minifyText = (token, at) => {
    // A template with no tags may be a phrase that goes inside a <text>.
    if (drawings > 0 && wordy === 0 && tokens.length > 1 && /^[ \t\r\n\0]*$/.test(token)) {
      return token.replace(/[ \t\r\n]/g, '');
    }
    let text = token;
    if (BLOCKS.has(tagName(tokens[at - 1]))) text = text.replace(/^ *\r?\n[ \t\r\n]*/, '');
    if (BLOCKS.has(tagName(tokens[at + 1]))) text = text.replace(/[ \t\r\n]*\n *$/, '');
    return collapse(text);
  };

  /** @type {(token: string) => string} */
  const minifyMarker = (token) => {
    if (token.startsWith('<!--')) return token.includes(HOLE) ? token : '';
    const name = tagName(token);
    if (name === 'pre' || name === 'textarea') return token;
    const step = token.startsWith('</') ? -1 : token.endsWith('/>') ? 0 : 1;
    if (name === 'svg') drawings += step;
    if (WORDY.has(name)) wordy += step;
    return minifyTag(token);
  };

  // Spans alone belong to a <text> in some other template.
  if (kind === 'svg' && /<tspan\b/.test(markup) && !/<text\b/.test(markup)) wordy = 1;
  return tokens.map((token, at) => (at % 2 ? minifyMarker(token) : minifyText(token, at))).join('');
}
