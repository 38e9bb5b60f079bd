import { splitPicture, withPicture } from '../deck/card-picture.js';
import { Lexicon } from './lexicon.js';
import { nameOf } from './name-list.js';
import type { Notes } from './notes.js';
import type { Outline } from './outline.js';
import type { Named } from './spellings.js';
import { fold } from './tokens.js';

const PICTURE_LINE = /^picture ?:(.+)\[([^[\]]+)\]\.?$/i;

/** A line such as `Picture: Ada [cat]` for each card that has one. */
export function pictureLines(
  categories: Notes['categories'],
  spell: (name: string) => string,
): string[] {
  return Object.values(categories)
    .flat()
    .map(splitPicture)
    .flatMap(({ name, picture }) => (picture ? `Picture: ${spell(name)} [${picture}]` : []));
}

/** Takes the `Picture:` lines out of the outline, and gives each card its name with its picture. */
export function takePictures(
  outline: Outline,
  cards: readonly Named[],
): { rest: Outline['rest']; pictured: (card: string) => string } {
  const pictures = new Map<string, string>();
  // A player may be called Picture.
  const isPlayer = outline.players?.tokens.some(({ key }) => key === 'picture');
  const rest = outline.rest.filter(({ text, number: line }) => {
    const [, typed, picture] = PICTURE_LINE.exec(text) ?? [];
    if (!typed || !picture || !outline.categories.length) return true;
    const { name } = nameOf(typed);
    const card =
      cards.find((each) => each.name === name) ??
      cards.find((each) => fold(each.name) === fold(name));
    if (card) pictures.set(card.name, withPicture(card.name, picture.trim()));
    else if (!isPlayer)
      throw new Lexicon({ card: cards, player: [] }).unexpected({ text: name, line }, 'card');
    return !card;
  });
  return { rest, pictured: (card) => pictures.get(card) ?? card };
}
