import { TRAPS, type Trap } from './cards.js';

export interface Square {
  x: number;
  y: number;
}

/**
 * Pawns walk on `.` floor, `o` secret passages, and the trap spaces `1` to `5`, in the order of
 * `TRAPS`. They start on `c` chairs, and leave by `D`, the front door. The rest is in the way:
 * `#` wall, `t` the table, `B` bookcase, `S` stairs, `A` statue, `F` fireplace, `p` a plant,
 * `s` a sofa, `k` the piano.
 */
export const MAP: readonly string[] = [
  '#BBB#FFF#SSS#',
  'o.2...5...3.o',
  '.............',
  '.....ccc.....',
  '..#.ctttc.#..',
  '.1#.ctttc.#4A',
  '..#.ctttc.#..',
  '..#..ccc..#..',
  '..#o..o..o#..',
  '..#########..',
  '...#p###p#...',
  '#...........#',
  '#ssp##D##pkk#',
];

export function squaresMarked(marks: string): Square[] {
  return MAP.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (marks.includes(mark) ? { x, y } : [])),
  );
}

export const CHAIRS: readonly Square[] = squaresMarked('c');
export const PASSAGES: readonly Square[] = squaresMarked('o');
export const DOOR = squaresMarked('D')[0] as Square;
export const TRAP_SPACES = Object.fromEntries(
  TRAPS.map((trap, index) => [trap, squaresMarked(`${index + 1}`)[0]]),
) as Record<Trap, Square>;

export function markAt({ x, y }: Square): string {
  return MAP[y]?.[x] ?? '#';
}

export function trapAt(square: Square): Trap | undefined {
  return TRAPS[Number(markAt(square)) - 1];
}
