import { markAt, squaresMarked } from '@deerstalker/core/dead-end';
import { BRASS, CREAM, INK, LEAF, OXBLOOD, WOOD } from '../../../base/art/engraving.js';
import { box, line, mirrored, oval, place, shape, wash } from '../../../base/art/engraving.js';
import type { Drawing } from '../../../base/art/engraving.js';
import { books, FLAME, MARBLE, TRAP_ART } from './traps.js';

export const SQUARE = 28;

export const at = (x: number, y: number, ...parts: Drawing[]): Drawing =>
  place(`translate(${x} ${y})`, parts);

/** Drawn about its centre, facing down the board, given half its width and half its depth. */
type Piece = (wide: number, deep: number) => Drawing;

const slab = (wide: number, deep: number, colour: string): Drawing =>
  shape(box(-wide, -deep, 2 * wide, 2 * deep), colour);

const sofa: Piece = (wide, deep) => [
  shape(`M${-wide} ${deep}V${6 - deep}q0-6 8-6H${wide - 8}q8 0 8 6V${deep}z`, OXBLOOD),
  line(`M${8 - wide} ${4 - deep}H${wide - 6}`, BRASS, 1.5, '1.5 6'),
  shape(box(5 - wide, 8 - deep, 2 * wide - 10, 2 * deep - 8), '#bc5850'),
];

export const plant: Drawing = [
  shape(oval(0, 0, 7), OXBLOOD),
  [0, 1, 2, 3, 4, 5, 6].map((leaf) =>
    place(`rotate(${leaf * 51})`, shape('M0 0q-7-7 0-13 7 6 0 13', leaf % 2 ? LEAF : '#74a860')),
  ),
];

const PIECES: Record<string, Piece> = {
  t: (wide, deep) => [
    slab(wide - 2, deep - 2, WOOD),
    slab(wide - 5, deep - 5, CREAM),
    [0, 90, 180, 270].map((turn) =>
      place(
        `rotate(${turn})`,
        [-21, 0, 21].map((x) =>
          shape(oval(x, 12 - deep, 4.5) + oval(x, 12 - deep, 2.5), '#cfe4e8'),
        ),
      ),
    ),
    // The will, with its seal.
    place(
      'rotate(-10)',
      slab(13, 16, '#ead8b0'),
      line('M-8-10H8M-8-5H8M-8 0H8M-8 5h7', INK, 0.8, '3 1 5 1'),
      shape(oval(6, 10, 4), OXBLOOD),
    ),
  ],
  c: () => sofa(10, 10),
  s: (wide, deep) => sofa(wide - 2, deep - 3),
  p: () => plant,
  k: (wide) => [
    shape(`M${3 - wide} 11V-12H0q10 0 12 5T${wide - 3} 0v11z`, '#181414'),
    line(`M${5 - wide} 8H${wide - 5}`, CREAM, 7, '3 .7'),
    line(`M${7 - wide} 6H${wide - 5}`, INK, 4, '1.7 2'),
  ],
  B: (wide) => [
    slab(wide, 13, WOOD),
    books(`M${3 - wide}-6H${wide - 3}M${wide - 3} 6H${3 - wide}`, 9),
  ],
  S: (wide) => [
    slab(wide, 14, '#b07c48'),
    slab(wide / 2, 14, '#b83030'),
    line('M0-14v28', '#0005', 2 * wide, '2 3.6'),
    mirrored(0, line(`M${wide - 3}-13v22`, INK, 3), shape(oval(wide - 3, 10, 4), BRASS)),
  ],
  F: (wide) => [
    slab(wide, 14, '#b86848'),
    line(`M${-wide}-4H${wide}M${5 - wide} 3H${wide}M${-wide} 10H${wide}`, '#d08860', 5, '9 2'),
    shape('M-19 14V2c0-13 38-13 38 0v12z', INK),
    wash('M-12 14q-4-7 2-13l3 5q1-8 7-11 0 7 5 10l4-5q7 7 3 14z', FLAME),
    wash('M-4 14q-2-5 4-10 6 5 4 10z', '#ffe070'),
    at(0, -12, slab(wide + 2, 3, MARBLE)),
  ],
};

/** Down, left, up and right: a quarter turn each. */
const FACINGS = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
] as const;

/** Each block of one letter in the map is one piece. Chairs face the table, and the rest the floor. */
export const furniture = (): Drawing => [
  Object.entries(PIECES).map(([mark, piece]) =>
    squaresMarked(mark).map(({ x, y }) => {
      const joins = (dx: number, dy: number): boolean =>
        !'cp'.includes(mark) && markAt({ x: x + dx, y: y + dy }) === mark;
      if (joins(-1, 0) || joins(0, -1)) return [];
      let [columns, rows] = [1, 1];
      while (joins(columns, 0)) columns++;
      while (joins(0, rows)) rows++;
      const faced = mark === 'c' ? 't' : '.o12345';
      const facing = FACINGS.findIndex(
        ([dx, dy]) =>
          (dx ? rows >= columns : columns >= rows) &&
          faced.includes(markAt({ x: x + dx, y: y + dy })),
      );
      const [wide, deep] = [Math.max(columns, rows), Math.min(columns, rows)];
      return at(
        (x + columns / 2) * SQUARE,
        (y + rows / 2) * SQUARE,
        place(
          `rotate(${90 * Math.max(facing, 0)})`,
          piece((wide * SQUARE) / 2, (deep * SQUARE) / 2),
        ),
      );
    }),
  ),
  squaresMarked('A').map(({ x, y }) =>
    at(x * SQUARE - 5, y * SQUARE - 9, place('scale(.4)', TRAP_ART.statue)),
  ),
];
