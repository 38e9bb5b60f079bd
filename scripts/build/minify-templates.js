import ts from 'typescript';
import { HOLE, minifyCss } from './minify-css.js';
import { minifyMarkup } from './minify-markup.js';

/**
 * Where each run of literal text starts and ends in the source.
 * @param {ts.TemplateLiteral} template
 * @returns {{ start: number, end: number }[]}
 */
function textRanges(template) {
  const parts = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  return parts.map((part) => ({
    start: part.getStart() + 1,
    end: part.end - (part === parts.at(-1) ? '`' : '${').length,
  }));
}

/**
 * Minifies the text of every `html`, `svg` and `css` template in a TypeScript module.
 * @param {string} source
 * @returns {string}
 */
export function minifyTemplates(source) {
  /** @type {{ start: number, end: number, text: string }[]} */
  const edits = [];

  /** @param {ts.Node} node */
  function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isTaggedTemplateExpression(node)) return;
    const kind = node.tag.getText();
    if (kind !== 'css' && kind !== 'html' && kind !== 'svg') return;
    const ranges = textRanges(node.template);
    const whole = ranges.map(({ start, end }) => source.slice(start, end)).join(HOLE);
    const texts = (kind === 'css' ? minifyCss(whole) : minifyMarkup(whole, kind)).split(HOLE);
    if (texts.length !== ranges.length) throw new Error(`Minifying lost a value in: ${whole}`);
    edits.push(...ranges.map((range, at) => ({ ...range, text: texts[at] ?? '' })));
  }

  visit(ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest, true));
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}
