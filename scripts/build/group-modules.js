import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Art, words and styles: three kinds of text, each unlike code and unlike the others. */
const KINDS = [/[\\/]art[\\/]/, /words\.ts$/, /(styles|theme|layout)\.ts$/];

/**
 * @param {string} file
 * @param {Set<string>} found
 * @returns {Set<string>} the file, and all that it loads by relative paths
 */
function reachedFrom(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  const imports = /^(?:import|export) (?!type )[^;]*?'(\.[^']+)\.js';/gm;
  for (const [, path] of readFileSync(file, 'utf8').matchAll(imports))
    reachedFrom(resolve(dirname(file), `${path}.ts`), found);
  return found;
}

/**
 * Has an entry load modules of a kind one after another, as gzip looks only 32 kB back.
 * @param {string} entry
 * @returns {import('vite').Plugin}
 */
export function groupModules(entry) {
  return {
    name: 'group-modules',
    enforce: 'pre',
    transform(code, id) {
      if (resolve(id) !== resolve(entry)) return undefined;
      const files = [...reachedFrom(entry)];
      const first = KINDS.flatMap((kind) => files.filter((file) => kind.test(file)));
      return {
        code: first.map((file) => `import ${JSON.stringify(file)};`).join('') + code,
        map: null,
      };
    },
  };
}
