import { shapeOf, type Shape } from './geometry.js';

/**
 * Each tile's borders, edge by edge. `a`, `b` and `c` are the ordinary patterns, `k` is black, `u` to
 * `z` are the crime borders, and an Informant's `*` matches any ordinary pattern. No black Location
 * matches a Clue or a Witness, so every path needs a tile between them: were it not so, one turn
 * could win. Two Crimes share each crime border, so that the right Evidence has to be sought.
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
    glove: 'yccc',
    cigar: 'ubbb',
    boot: 'vccc',
    ticket: 'wbbb',
    dagger: 'zccc',
    vial: 'xbbb',
    ring: 'yccc',
    map: 'xbbb',
    photograph: 'yccc',
    coin: 'xbbb',
    cipher: 'yccc',
    cane: 'xbbb',
    mask: 'yccc',
    lantern: 'xbbb',
  },
  informant: { informant1: '***', informant2: '***', informant3: '***', informant4: '***' },
  witness: {
    cabman: 'bbuub',
    florist: 'ccwwc',
    vicar: 'bbvvb',
    barmaid: 'ccuuc',
    newsboy: 'bbzzb',
    porter: 'ccvvc',
    nurse: 'bbwwb',
    sailor: 'cczzc',
  },
  crime: {
    theft: 'xxxx',
    forgery: 'uuuu',
    blackmail: 'vvvv',
    arson: 'xxxx',
    abduction: 'wwww',
    poisoning: 'zzzz',
    smuggling: 'yyyy',
    burglary: 'uuuu',
    fraud: 'vvvv',
    sabotage: 'yyyy',
    espionage: 'wwww',
    coining: 'zzzz',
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

const EVIDENCE = new Set(STACKS.flatMap(tilesOf));

export function isEvidence(tile: Tile): boolean {
  return EVIDENCE.has(tile);
}

export function isCrimeBorder(border: string): boolean {
  return border >= 'u';
}

/** Black joins only Moriarty to a Location, and a crime border only a Crime to its Evidence. */
export function bordersMatch(tile: Tile, edge: number, other: Tile, otherEdge: number): boolean {
  const mine = TILES[tile].borders[edge] as string;
  const theirs = TILES[other].borders[otherEdge] as string;
  if (mine === theirs) return mine < 'k' || isEvidence(tile) !== isEvidence(other);
  return (mine === '*' && theirs < 'k') || (theirs === '*' && mine < 'k');
}
