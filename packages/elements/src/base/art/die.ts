import { CREAM, INK, OXBLOOD, icon, oval, shape, wash, type Drawing } from './engraving.js';

/** Each pair of opposite pips: the lowest face that shows it, and its offset from the centre. */
const PAIRS = [
  [2, 21, -21],
  [4, 21, 21],
  [6, 21, 0],
] as const;

export function die(pips: number): Drawing {
  const pairs = PAIRS.filter(([lowest]) => pips >= lowest).map(
    ([, x, y]) => oval(48 + x, 45 + y, 8) + oval(48 - x, 45 - y, 8),
  );
  return icon(
    shape('M6 20h84v58q0 15-15 15H21Q6 93 6 78z', '#cdbb98'),
    shape('M21 3h54q15 0 15 15v54q0 15-15 15H21Q6 87 6 72V18Q6 3 21 3z', CREAM),
    wash(
      pairs.join('') + (pips % 2 ? oval(48, 45, pips > 1 ? 8 : 12) : ''),
      pips > 1 ? INK : OXBLOOD,
    ),
  );
}
