import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import type { Plugin } from 'vite';

/** Lit's minifier, told to change nothing that a browser would show. */
export function minifyTemplates(): Plugin {
  const plugin = minifyHtmlLiterals({
    filter: (id) => id.endsWith('.ts'),
    failOnError: true,
    options: {
      // It reads each `css` template as a whole stylesheet, and many of ours are fragments.
      shouldMinifyCSS: () => false,
      minifyOptions: {
        // A space beside a `${…}` may separate two words.
        conservativeCollapse: true,
        // An `svg` fragment has no <svg> around it, so `<path />` would be left open.
        keepClosingSlash: true,
        collapseBooleanAttributes: true,
        decodeEntities: false,
        removeEmptyAttributes: false,
        minifyCSS: false,
      },
    },
  });
  // Its types are Rollup's, which differ from Vite's in hooks that it does not use.
  return { ...(plugin as unknown as Plugin), enforce: 'pre' };
}
