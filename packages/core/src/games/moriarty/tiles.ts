import { shapeOf, type Shape } from './geometry.js';

/**
 * Each tile's borders, edge by edge. `a`, `b` and `c` are the ordinary patterns, `k` is black, `x` is
 * the crime border, and an Informant's `*` matches any ordinary pattern. No black Location matches a
 * Clue or a Witness, so every path needs a tile between them: were it not so, one turn could win.
 */
const BORDERS = {
  moriarty: { moriarty: 'kkkkkk' },
  location: {
    docks: 'kakaka',
    opera: 'kkakak',
    bank: 'kaakka',
    club: 'kakkaa',
    warehouse: 'kaakak',
    chapel: 'kakaak',
    station: 'aaabbb',
    museum: 'aaaccc',
    hotel: 'bbbccc',
    park: 'bcbcbc',
  },
  clue: {
    letter: 'xbbb',
    key: 'xccc',
    watch: 'xbbb',
    glove: 'xccc',
    cigar: 'xbbb',
    boot: 'xccc',
    ticket: 'xbbb',
    dagger: 'xccc',
    vial: 'xbbb',
    ring: 'xccc',
    map: 'xbbb',
    photograph: 'xccc',
    coin: 'xbbb',
    cipher: 'xccc',
    cane: 'xbbb',
    mask: 'xccc',
    lantern: 'xbbb',
  },
  informant: { informant1: '***', informant2: '***', informant3: '***', informant4: '***' },
  witness: {
    cabman: 'bbxxb',
    florist: 'ccxxc',
    vicar: 'bbxxb',
    barmaid: 'ccxxc',
    newsboy: 'bbxxb',
    porter: 'ccxxc',
    nurse: 'bbxxb',
    sailor: 'ccxxc',
  },
  crime: {
    theft: 'xxxx',
    forgery: 'xxxx',
    blackmail: 'xxxx',
    arson: 'xxxx',
    abduction: 'xxxx',
    poisoning: 'xxxx',
    smuggling: 'xxxx',
    burglary: 'xxxx',
    fraud: 'xxxx',
    sabotage: 'xxxx',
    espionage: 'xxxx',
    coining: 'xxxx',
  },
};

export type Kind = keyof typeof BORDERS;
export type Tile = { [Each in Kind]: keyof (typeof BORDERS)[Each] }[Kind];

export const STACKS = ['location', 'clue', 'witness', 'informant'] as const;
export type Stack = (typeof STACKS)[number];

const HEXAGON = shapeOf(0, 2, 4, 6, 8, 10);

export const SHAPES: Record<Kind, Shape> = {
  moriarty: HEXAGON,
  location: HEXAGON,
  witness: shapeOf(0, 3, 4, 8, 9),
  clue: shapeOf(0, 3, 6, 9),
  informant: shapeOf(0, 4, 8),
  crime: shapeOf(0, 2, 6, 8),
};

export interface Design {
  readonly kind: Kind;
  readonly shape: Shape;
  readonly borders: string;
}

export const TILES = Object.fromEntries(
  Object.entries(BORDERS).flatMap(([kind, tiles]) =>
    Object.entries(tiles).map(([tile, borders]) => [
      tile,
      { kind, shape: SHAPES[kind as Kind], borders },
    ]),
  ),
) as Record<Tile, Design>;

export function tilesOf(kind: Kind): Tile[] {
  return Object.keys(BORDERS[kind]) as Tile[];
}

export function isEvidence(tile: Tile): boolean {
  return tile !== 'moriarty' && TILES[tile].kind !== 'crime';
}

/** Black joins only Moriarty to a Location, and the crime border only a Crime to its Evidence. */
export function bordersMatch(tile: Tile, edge: number, other: Tile, otherEdge: number): boolean {
  const mine = TILES[tile].borders[edge];
  const theirs = TILES[other].borders[otherEdge];
  if (mine === 'k' || mine === 'x')
    return mine === theirs && isEvidence(tile) !== isEvidence(other);
  return mine === theirs || (theirs !== 'k' && theirs !== 'x' && (mine === '*' || theirs === '*'));
}
