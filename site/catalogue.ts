import entries from 'virtual:catalogue';
import type { Entry } from './catalogue-entry.js';

export type { Attribute, Entry } from './catalogue-entry.js';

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
  for (const { name, flag, bare } of entry.attributes) {
    if (flag && asked.has(name)) asked.set(name, asked.get(name) === 'false' ? '' : 'true');
    if (bare && asked.get(name) === '') asked.set(name, bare);
  }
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

/** The smallest script that shows it. */
export function scriptOf({ entry: { tag, scripts = {} }, settings: { code = '' } }: Embed): string {
  const [, name = tag] = Object.entries(scripts).find(([mark]) => code.includes(mark)) ?? [];
  return `dist/${name}.js`;
}

export function elementOf({ entry, settings: { text = '', ...attributes } }: Embed): HTMLElement {
  const element = document.createElement(entry.tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}
