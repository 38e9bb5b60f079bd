import { HEIGHT } from '../../packages/elements/src/base/height.js';
import type { Attribute, Entry } from '../../site/catalogue-entry.js';
import { elementEntries, languageTags } from '../workspace.js';
import type { TaggedAttribute, TaggedElement } from './doc-tags.js';
import { createManifest, elementsIn } from './manifest.js';

const baseClassOf = ({ inheritedFrom }: TaggedAttribute): string | undefined => inheritedFrom?.name;

/** A form asks first for what every game has, then for the element's own, then for its look. */
function rankOf(attribute: TaggedAttribute): number {
  if (attribute.name === 'lang') return 3;
  if (baseClassOf(attribute) === 'HostElement') return 2;
  return baseClassOf(attribute) ? 0 : 1;
}

function attributeOf({ name, values, example, type }: TaggedAttribute): Attribute {
  if (type?.text === 'boolean') return { name, flag: true };
  if (name === 'lang') return { name, values: ['en', ...languageTags()] };
  return values ? { name, values } : { name, example };
}

function entryOf({ tagName, title, readsNotation, attributes }: TaggedElement): Entry {
  if (!title) throw new Error(`<${tagName}> needs "@title" in its doc comment.`);
  return {
    tag: tagName,
    title,
    kind: attributes.some((each) => baseClassOf(each) === 'GameElement') ? 'game' : 'tool',
    style: `display:block;min-height:${HEIGHT.replaceAll(', ', ',')}`,
    ...(readsNotation && { text: true }),
    attributes: attributes.toSorted((a, b) => rankOf(a) - rankOf(b)).map(attributeOf),
  };
}

let catalogue: Entry[] | undefined;

/** What the site, WordPress, Hugo and Storybook offer of each element, from the manifest. */
export function readCatalogue(): Entry[] {
  const order = Object.keys(elementEntries);
  return (catalogue ??= elementsIn(createManifest())
    .map(entryOf)
    .sort((a, b) => order.indexOf(a.tag) - order.indexOf(b.tag)));
}
