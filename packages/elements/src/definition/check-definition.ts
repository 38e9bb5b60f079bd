import { isObject, type Game } from '@deerstalker/core/engine';
import type { Choice } from '../base/attributes.js';

const FUNCTIONS =
  `board prompt setup attributesOf winRate botName order badge overlay hand secrets meanwhile
  actions controlFor hint rules log position ending`.split(/\s+/);
const FIELDS = `tag game words sharedWords styles review skin terms guide usualTable options roles
  settings pointing aside`.split(/\s+/);
const TAG = /^[a-z][a-z\d]*-[a-z\d-]*$/;

function mistakeIn(definition: Record<string, unknown>): string | undefined {
  const { tag, game, words, styles = [], options = [], settings = [], setup } = definition;
  const unknown = Object.keys(definition).find(
    (field) => ![...FIELDS, ...FUNCTIONS].includes(field),
  );
  if (unknown)
    return `it has no field "${unknown}". Its fields are ${[...FIELDS, ...FUNCTIONS].join(', ')}`;
  if (!isObject(game) || !game.rules) return '"game" must be what defineGame gives';
  if (tag !== undefined && !TAG.test(String(tag)))
    return '"tag" must be in small letters, with a hyphen, such as "my-game"';
  if (!isObject(words) || !words.title || !words.tagline)
    return '"words" must have a "title" and a "tagline"';
  if (![styles].flat(9).every((style) => isObject(style) && 'cssText' in style))
    return '"styles" must be made with the css tag of Lit';
  for (const choice of [options, settings].flat() as Partial<Choice>[]) {
    const { name, values = [], initial = '' } = choice;
    if (!values.includes(initial) || values.some((value) => value !== `${value}`.toLowerCase()))
      return `"${name}" must have "values" that are text in small letters, and one of them as "initial"`;
  }
  if (!setup) {
    const { rules, players } = game as unknown as Game;
    const names = (options as Choice[]).map(({ name }) => name);
    const unread = names.find((name) => !(name in rules.readOptions({}, players.min)));
    if (unread) return `the option "${unread}" is not one that the game's "readOptions" gives`;
  }
  const lacking = FUNCTIONS.find(
    (field, index) => (index < 2 || field in definition) && typeof definition[field] !== 'function',
  );
  return lacking && `"${lacking}" must be a function`;
}

/** Throws a `TypeError` that names the first mistake. */
export function checkDefinition(definition: unknown): void {
  if (!isObject(definition)) throw new TypeError('defineGameElement needs an object.');
  const mistake = mistakeIn(definition);
  if (mistake)
    throw new TypeError(`The element <${definition.tag ?? '?'}> is defined wrongly: ${mistake}.`);
}
