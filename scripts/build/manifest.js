import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { elementsSource, elementTags } from '../workspace.js';

const BASE_CLASSES = ['host/host-element', 'table/game-element'];

/**
 * The custom elements manifest, from the doc comments of the elements' classes.
 * @returns {object}
 */
export function createManifest() {
  const files = [...BASE_CLASSES, ...elementTags().map((tag) => `${tag}/${tag}`)];
  const sources = files.map((file) => {
    const text = readFileSync(join(elementsSource, `${file}.ts`), 'utf8');
    return ts.createSourceFile(
      `lib/elements/${file}.js`,
      text,
      ts.ScriptTarget.Latest,
      true,
      ts.ScriptKind.TS,
    );
  });
  const manifest = create({ modules: sources, plugins: litPlugin() });
  // The base classes are not exported: what they give is listed on each element.
  const modules = manifest.modules.slice(BASE_CLASSES.length).map((module) => {
    const [element] = module.declarations.filter(({ tagName }) => tagName);
    const members = element.members.filter(({ attribute }) => attribute);
    // The analyser takes the variable in `new CustomEvent(type)` for the name of an event.
    const events = element.events.filter(({ name }) => name !== 'type');
    const path = `lib/elements/${element.tagName}/index.js`;
    const declaration = { name: element.name, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [
        { ...element, members, events, superclass: { name: 'LitElement', package: 'lit' } },
      ],
      exports: [
        { kind: 'js', name: element.name, declaration },
        { kind: 'custom-element-definition', name: element.tagName, declaration },
      ],
    };
  });
  return { ...manifest, modules };
}

/** @param {string} file */
export function writeManifest(file) {
  mkdirSync(dirname(file), { recursive: true });
  const withoutBases = (key, value) => (key === 'inheritedFrom' ? undefined : value);
  writeFileSync(file, JSON.stringify(createManifest(), withoutBases, 2));
}
