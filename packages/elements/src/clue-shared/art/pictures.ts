import { CARDS, type Card, type Suspect } from '@deerstalker/core/clue';
import type { SVGTemplateResult } from 'lit';
import { cameo, type Face } from '../../base/art/cameo.js';
import { cardArt } from './card-art.js';
import { EDITION_FACES, ORCHID_PINK } from './editions.js';
import { PET_PICTURES, petArt } from './pets.js';
import { SUSPECT_COLOURS } from './suspects.js';

/** Drawings that fill a 48 by 48 box, by name. */
export type Pictures = ReadonlyMap<string, () => SVGTemplateResult>;

export const picturesOf = <Name extends string>(
  names: readonly Name[],
  draw: (name: Name) => SVGTemplateResult,
): [string, () => SVGTemplateResult][] => names.map((name) => [name, () => draw(name)]);

/** The pictures that every element has, and that a deck of one's own may ask for. */
export const PICTURES: Pictures = new Map([
  ...picturesOf(CARDS.slice(0, 6), cardArt),
  ...picturesOf(Object.keys(EDITION_FACES), (name) => cameo(EDITION_FACES[name] as Face)),
  ...picturesOf(CARDS.slice(6), cardArt),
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
  return SUSPECT_COLOURS[picture.split('-').at(-1) as Suspect];
}
