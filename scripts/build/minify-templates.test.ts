import { expect, test } from 'vitest';
import { minifyTemplates } from './minify-templates.js';

test.each([
  [
    'a space between inline words stays',
    'html`<b>Ada</b>\n   <i>rolls</i>\n  ${n}\n ${m}`',
    'html`<b>Ada</b> <i>rolls</i> ${n} ${m}`',
  ],
  ['a space at the edge of a phrase stays', 'html`\n  and ${name} `', 'html` and ${name} `'],
  ['a no-break space stays', 'html`<p>\n \u00a0a\u00a0\n</p>`', 'html`<p>\u00a0a\u00a0</p>`'],
  [
    'indentation beside a block goes',
    'html`\n <ul>\n  <!-- why -->\n  <li>${a}</li>\n </ul>\n`',
    'html`<ul><li>${a}</li></ul>`',
  ],
  [
    'an attribute keeps its text',
    'html`<a\n  title="a  >  b"\n  @click=${() => 1}\n>x</a\n>`',
    'html`<a title="a  >  b" @click=${() => 1}>x</a>`',
  ],
  ['preformatted text stays', 'html`<pre>a\n  b</pre>`', 'html`<pre>a\n  b</pre>`'],
  [
    'a slash never joins a bound value',
    'svg`<g>\n <path d="M 1 2 l 3 -4" />\n <path d=${d} />\n</g>`',
    'svg`<g><path d="M1 2l3-4"/><path d=${d} /></g>`',
  ],
  ['words in a drawing stay apart', 'svg`<text>${a} ${b}</text>`', 'svg`<text>${a} ${b}</text>`'],
  [
    'a template inside a template is minified',
    'html`<p>\n ${html`<b\n>x</b>`}\n</p>`',
    'html`<p>${html`<b>x</b>`}</p>`',
  ],
  [
    'nesting, light-dark() and container queries keep their meaning',
    'css`\n a {\n  color: light-dark(#000, #fff); /* why */\n  & :hover { top: calc(1px + 0.5em); }\n }\n @container (width > 9px) and (height < 9px) { b { top: ${a} ${b}; } }\n`',
    'css`a{color:light-dark(#000,#fff);& :hover{top:calc(1px + .5em)}}@container (width > 9px) and (height < 9px){b{top:${a} ${b}}}`',
  ],
  ['a CSS string stays', "css`a { content: ', /* 0.5 ;}'; }`", "css`a{content:', /* 0.5 ;}'}`"],
  ['any other template stays', 'sql`a   b` + `c   d`', 'sql`a   b` + `c   d`'],
])('%s', (_, source, minified) => {
  expect(minifyTemplates(source)).toBe(minified);
});
