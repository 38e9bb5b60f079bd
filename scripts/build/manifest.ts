import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer/index.js';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type { JavaScriptModule, Package } from 'custom-elements-manifest';
import { elementsSource, elementTags } from '../workspace.js';
import { docTags, type TaggedElement } from './doc-tags.js';

/** The files that declare an element or one of its base classes. */
function elementSources(): ts.SourceFile[] {
  return (
    readdirSync(elementsSource, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
      .map((file) => ({ file, text: readFileSync(join(elementsSource, file), 'utf8') }))
      // The analyser follows only a class's own name, and `defineGameElement` gives a `GameElement`.
      .map(({ file, text }) => ({
        file,
        text: text.replace(' extends Base ', ' extends GameElement '),
      }))
      .filter(({ text }) => /\bclass [^{]+\sextends \w+Element\b/.test(text))
      .map(({ file, text }) => ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true))
  );
}

/** The base classes are not exported, so what they give is listed on each element. */
function moduleOf(element: TaggedElement): JavaScriptModule {
  const path = `lib/elements/${element.tagName}/index.js`;
  const declaration = { name: element.name, module: path };
  const published: TaggedElement = {
    ...element,
    members: element.members?.filter((member) => 'attribute' in member),
    // The analyser takes the variable in `new CustomEvent(type)` for the name of an event.
    events: element.events?.filter(({ name }) => name !== 'type'),
    superclass: { name: 'LitElement', package: 'lit' },
  };
  return {
    kind: 'javascript-module',
    path,
    declarations: [published],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: element.tagName, declaration },
    ],
  };
}

/** The custom elements manifest, from the doc comments of the elements' classes. */
export function createManifest(): Package {
  const manifest = create({ modules: elementSources(), plugins: [...litPlugin(), docTags()] });
  const classes = elementsIn(manifest);
  const modules = elementTags().map((tag) => {
    const element = classes.find(({ tagName }) => tagName === tag);
    if (!element) throw new Error(`No class has "@tag ${tag}" in its doc comment.`);
    return moduleOf(element);
  });
  return { ...manifest, modules };
}

export function elementsIn({ modules }: Package): TaggedElement[] {
  return modules
    .flatMap(({ declarations = [] }) => declarations)
    .filter((declaration): declaration is TaggedElement => 'tagName' in declaration);
}

/** The manifest as it is published. */
export function manifestJson(): string {
  const withoutBases = (key: string, value: unknown): unknown =>
    key === 'inheritedFrom' ? undefined : value;
  return JSON.stringify(createManifest(), withoutBases, 2);
}
