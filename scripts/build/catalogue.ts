import { gameMark } from '../../packages/core/src/records/index.js';
import {
  DAILY_CARD_STYLE,
  DIAGRAM_STYLE,
  USUAL_STYLE,
} from '../../packages/elements/src/base/height.js';
import { COMMENTED_REPLAY } from '../../packages/elements/src/comments/embed.js';
import type { Attribute, Entry } from '../../site/catalogue-entry.js';
import { elementEntries, languageTags, replayEntries } from '../workspace.js';
import type { TaggedAttribute, TaggedElement } from './doc-tags.js';
import { createManifest, elementsIn } from './manifest.js';

/** What the manifest cannot say of an element. */
const EXTRAS: Record<string, Partial<Entry>> = {
  'deduction-puzzle': { compactStyle: DAILY_CARD_STYLE },
  'game-replay': {
    compactStyle: DIAGRAM_STYLE,
    enclosing: COMMENTED_REPLAY,
    scripts: Object.fromEntries(
      Object.keys(replayEntries).map((name) => [gameMark(name.replace(/-replay$/, '')), name]),
    ),
  },
};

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
  if (name === 'daily') return { name, example, bare: 'today' };
  return values ? { name, values } : { name, example };
}

function entryOf({ tagName, title, readsNotation, attributes }: TaggedElement): Entry {
  if (!title) throw new Error(`<${tagName}> needs "@title" in its doc comment.`);
  return {
    tag: tagName,
    title,
    kind: attributes.some((each) => baseClassOf(each) === 'GameElement') ? 'game' : 'tool',
    style: USUAL_STYLE,
    ...(readsNotation && { text: true }),
    ...EXTRAS[tagName],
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
