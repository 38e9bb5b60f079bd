import { CARDS, type Card, type Suspect } from '@deerstalker/core/clue';
import { cameo, type Face } from '../../base/art/cameo.js';
import { icon, type Drawing } from '../../base/art/engraving.js';
import { cardArt } from './card-art.js';
import { EDITION_FACES, ORCHID_PINK } from './editions.js';
import { MASTER_COLOURS, MASTER_FACES, MASTER_THINGS } from './master-detective.js';
import { PET_PICTURES, petArt } from './pets.js';
import { SUSPECT_COLOURS } from './suspects.js';

/** Drawings that fill a 48 by 48 box, by name. */
export type Pictures = ReadonlyMap<string, () => Drawing>;

export const picturesOf = <Name extends string>(
  names: readonly Name[],
  draw: (name: Name) => Drawing,
): [string, () => Drawing][] => names.map((name) => [name, () => draw(name)]);

const OTHER_FACES = { ...EDITION_FACES, ...MASTER_FACES };

/** The pictures that every element has, and that a deck of one's own may ask for. */
export const PICTURES: Pictures = new Map([
  ...picturesOf(CARDS.slice(0, 6), cardArt),
  ...picturesOf(Object.keys(OTHER_FACES), (name) => cameo(OTHER_FACES[name] as Face)),
  ...picturesOf(CARDS.slice(6), cardArt),
  ...picturesOf(Object.keys(MASTER_THINGS), (name) => icon(MASTER_THINGS[name] as Drawing)),
  ...picturesOf(PET_PICTURES, petArt),
]);

/** Cards that an edition only renames. */
export const SAME_PICTURE: ReadonlyMap<string, Card> = new Map([
  ['scarlett', 'scarlet'],
  ['lead-piping', 'lead-pipe'],
  ['dagger', 'knife'],
  ['spanner', 'wrench'],
]);

/** The colour of a suspect's pawn, by the name of their picture. */
export function colourOf(picture = ''): string | undefined {
  if (picture === 'orchid') return ORCHID_PINK;
  return MASTER_COLOURS[picture] ?? SUSPECT_COLOURS[picture.split('-').at(-1) as Suspect];
}
