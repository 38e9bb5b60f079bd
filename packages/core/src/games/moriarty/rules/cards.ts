import { tilesOf, type Tile } from './tiles.js';

/** A tile's own name removes that tile. */
export type Card = 'crime' | 'informant' | 'orphan' | Tile;

export const DECK: readonly Card[] = [
  ...Array<Card>(3).fill('crime'),
  ...tilesOf('witness'),
  ...tilesOf('witness'),
  ...tilesOf('clue').slice(0, 11),
  ...tilesOf('location').slice(0, 7),
  ...Array<Card>(4).fill('informant'),
  ...Array<Card>(4).fill('orphan'),
];

export const CHARACTERS = ['holmes', 'watson', 'lestrade', 'adler', 'mycroft', 'hudson'] as const;
export type Character = (typeof CHARACTERS)[number];
