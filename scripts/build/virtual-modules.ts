import type { Plugin } from 'vite';
import { readCatalogue } from './catalogue.js';
import { manifestJson } from './manifest.js';

const JSON_OF: Record<string, () => string> = {
  'virtual:catalogue': () => JSON.stringify(readCatalogue()),
  'virtual:manifest': manifestJson,
};

/** Lets code that Vite builds import what comes from the elements' doc comments, with no earlier build. */
export function virtualModules(): Plugin {
  return {
    name: 'deerstalker-virtual-modules',
    resolveId: (id) => (Object.hasOwn(JSON_OF, id) ? `\0${id}` : undefined),
    load(id) {
      const json = id.startsWith('\0') ? JSON_OF[id.slice(1)]?.() : undefined;
      return json && `export default ${json};`;
    },
  };
}
