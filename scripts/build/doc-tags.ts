import { ts, type Plugin } from '@custom-elements-manifest/analyzer/index.js';
import type { Attribute, CustomElementDeclaration } from 'custom-elements-manifest';

/** An attribute in the manifest, with what our own doc-comment tags add. */
export interface TaggedAttribute extends Attribute {
  /** `@values a, b` on its property: the words that it takes, the default first. */
  values?: string[];
  /** `@example text` on its property, or `@attrExample name - text` on a class that inherits it. */
  example?: string;
}

/** An element in the manifest, with what our own doc-comment tags add. */
export interface TaggedElement extends CustomElementDeclaration {
  tagName: string;
  attributes: TaggedAttribute[];
  /** `@title` */
  title?: string;
  /** `@readsNotation`: it reads the text that is written inside it. */
  readsNotation?: boolean;
}

function textsOf(node: ts.Node, tag: string): string[] {
  return ts
    .getJSDocTags(node)
    .filter(({ tagName }) => tagName.text === tag)
    .map(({ comment }) => ts.getTextOfJSDocComment(comment) ?? '');
}

function addTags(element: TaggedElement, node: ts.ClassDeclaration): void {
  element.title = textsOf(node, 'title')[0];
  element.readsNotation = textsOf(node, 'readsNotation').length > 0 || undefined;
  for (const attribute of element.attributes ?? []) {
    const property = node.members.find(({ name }) => name?.getText() === attribute.fieldName);
    if (!property) continue;
    attribute.values = textsOf(property, 'values')[0]?.split(/,\s*/);
    attribute.example = textsOf(property, 'example')[0];
  }
}

function overrideExamples(element: TaggedElement, node: ts.ClassDeclaration): void {
  for (const text of textsOf(node, 'attrExample')) {
    const [, name, example] = /^(\S+) - (.+)$/.exec(text) ?? [];
    if (!element.attributes.some((attribute) => attribute.name === name)) {
      throw new Error(`"@attrExample ${text}" names no attribute of ${element.name}.`);
    }
    element.attributes = element.attributes.map((attribute) =>
      attribute.name === name ? { ...attribute, example } : attribute,
    );
  }
}

/** An analyser plugin that reads those tags. It must come after Lit's, which finds the attributes. */
export function docTags(): Plugin {
  const classes = new Map<TaggedElement, ts.ClassDeclaration>();
  return {
    name: 'deerstalker-doc-tags',
    analyzePhase({ node: given, moduleDoc }) {
      // The analyser has an older TypeScript of its own, which our types do not describe.
      const node = given as unknown as ts.Node;
      if (!ts.isClassDeclaration(node)) return;
      const element = (moduleDoc.declarations as TaggedElement[]).find(
        ({ name }) => name === node.name?.text,
      );
      if (element) classes.set(element, node);
    },
    moduleLinkPhase() {
      classes.forEach((node, element) => addTags(element, node));
    },
    // Only now does a class have the attributes that it inherits.
    packageLinkPhase() {
      classes.forEach((node, element) => overrideExamples(element, node));
    },
  };
}
