import entries from './catalogue.json' with { type: 'json' };

export interface Attribute {
  name: string;
  /** The words that it takes, the default first. Without them it takes any text. */
  values?: string[];
  example?: string;
}

/** One element, as the site, the WordPress block and Storybook offer it. */
export interface Entry {
  tag: string;
  title: string;
  kind: string;
  /** In pixels, a frame in which it fits at any width. */
  height: number;
  /** Whether it reads notation written inside it. */
  text?: boolean;
  attributes: Attribute[];
}

export const CATALOGUE: readonly Entry[] = entries;

/** An element, its attributes, and under `text` what is written inside it. */
export interface Embed {
  entry: Entry;
  settings: Record<string, string>;
}

/** `undefined` if the address names an element that we do not have. */
export function readEmbed(query: URLSearchParams): Embed | undefined {
  // A link copied out of HTML source still has its `&amp;`.
  const asked = new Map(
    [...query].map(([name, value]) => [name.replace(/^amp;/, '').toLowerCase(), value]),
  );
  const entry = CATALOGUE.find(
    ({ tag }) => tag === (asked.get('element')?.toLowerCase() ?? 'clue-board'),
  );
  if (!entry) return undefined;
  const names = [...entry.attributes.map(({ name }) => name), ...(entry.text ? ['text'] : [])];
  return {
    entry,
    settings: Object.fromEntries(
      [...asked].filter(([name, value]) => value && names.includes(name)),
    ),
  };
}

export function queryOf({ entry, settings }: Embed): string {
  return `${new URLSearchParams({ element: entry.tag, ...settings })}`;
}

export function elementOf({ entry, settings: { text = '', ...attributes } }: Embed): HTMLElement {
  const element = document.createElement(entry.tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}
