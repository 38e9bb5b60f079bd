/** Stands for a `${…}` while a template's text is minified. */
export const HOLE = '\0';

const COMMENT_OR_LITERAL = /\/\*[^]*?\*\/|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|url\([^'")]*\)/g;
const SET_ASIDE = '\uE000';

/**
 * Drops comments and needless spaces. It rewrites no rule, so that nesting, `light-dark()` and
 * container queries reach the browser as they were written.
 * @param {string} css
 * @returns {string}
 */
export function minifyCss(css) {
  /** @type {string[]} */
  const literals = [];
  return css
    .replace(COMMENT_OR_LITERAL, (text) => {
      if (text.startsWith('/*') && !text.includes(HOLE)) return '';
      literals.push(text);
      return SET_ASIDE;
    })
    .replace(/^\n[ \n]*|\n[ \n]*$/g, '')
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/ ?([{};,]) ?/g, '$1')
    .replace(/([:(]) | ([)!])/g, '$1$2')
    .replace(/(?<=[ :,(]-?)0\.(?=\d)/g, '.')
    .replaceAll(';}', '}')
    .replaceAll(SET_ASIDE, () => literals.shift() ?? '');
}
