import { tilesOf, type Tile } from './tiles.js';

/** A tile's own name removes that tile. */
export type Card = 'crime' | 'informant' | 'orphan' | Tile;

export const DECK: readonly Card[] = [
  ...Array<Card>(8).fill('crime'),
  ...tilesOf('witness'),
  ...tilesOf('witness').slice(0, 3),
  ...tilesOf('clue').slice(0, 8),
  ...tilesOf('location').slice(0, 8),
  ...Array<Card>(6).fill('informant'),
  ...Array<Card>(4).fill('orphan'),
];

export const CHARACTERS = ['holmes', 'watson', 'lestrade', 'adler', 'mycroft', 'hudson'] as const;
export type Character = (typeof CHARACTERS)[number];
