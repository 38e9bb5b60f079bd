import { describe, expect, test } from 'vitest';
import { at, stage, walk } from '../../../../test/dead-end-stage.js';
import { Random, createMatch } from '../../../engine/index.js';
import {
  CHAIRS,
  deadEnd,
  DOOR,
  HEIRS,
  MAP,
  markAt,
  PASSAGES,
  pathOf,
  squaresMarked,
  stepsToDoor,
  TRAP_SPACES,
  trapAt,
} from '../index.js';
import { canWalk, endsOf } from './movement.js';

const name = ({ x, y }) => `${x},${y}`;
const adjoin = (one, other) =>
  Math.abs(one.x - other.x) + Math.abs(one.y - other.y) === 1 ||
  markAt(one) + markAt(other) === 'oo';
const ends = (table, heir, steps) =>
  table
    .walks()
    .filter((move) => move.heir === heir && move.steps === steps)
    .map(({ to }) => to);

const OPEN = squaresMarked('.o12345D');
const NEXT = new Map(
  [...OPEN, ...CHAIRS].map((from) => [name(from), OPEN.filter((to) => adjoin(from, to)).map(name)]),
);

/** Tries every walk, straight from the rules. */
function bruteForce({ pawns, favourite }, heir, steps) {
  const positionScore = Object.values(pawns).filter(Boolean);
  const barred = positionScore.some((square) => markAt(square) === 'c')
    ? Object.values(TRAP_SPACES).map(name)
    : [];
  const used = new Set(positionScore.map(name));
  const found = new Set();
  function go(from, left) {
    if (from === name(DOOR)) return heir === favourite && found.add(from);
    if (!left) return barred.includes(from) || found.add(from);
    for (const to of NEXT.get(from)) {
      if (used.has(to)) continue;
      used.add(to);
      go(to, left - 1);
      used.delete(to);
    }
  }
  go(name(pawns[heir]), steps);
  return found;
}

describe('the board', () => {
  test('is 13 by 13, with twelve chairs, five trap spaces, five passages and one door', () => {
    expect(MAP.map((row) => row.length)).toEqual(Array(13).fill(13));
    expect([...'c12345oD'].map((mark) => squaresMarked(mark).length)).toEqual([
      12, 1, 1, 1, 1, 1, 5, 1,
    ]);
  });

  test('lets nobody go from a chair out of the door on one roll', () => {
    for (const chair of CHAIRS) expect(stepsToDoor(chair)).toBeGreaterThan(12);
  });

  test('has a way to the door from every square', () => {
    expect(OPEN.filter((square) => stepsToDoor(square) === Infinity)).toEqual([]);
  });
});

describe('a pawn', () => {
  test('moves the full count, never diagonally and never on a square twice', () => {
    const table = stage({ pawns: { butler: at(4, 2), maid: at(4, 11) } }).roll(1, 2);
    expect(ends(table, 'butler', 1)).toEqual([at(4, 1), at(3, 2), at(5, 2), at(4, 3)]);
    expect(ends(table, 'maid', 2)).toEqual([at(2, 11), at(6, 11)]);
  });

  test('goes neither through nor onto another pawn', () => {
    const table = stage({ pawns: { butler: at(5, 11), maid: at(4, 11) } }).roll(1, 2);
    expect([ends(table, 'maid', 1), ends(table, 'maid', 2)]).toEqual([[at(3, 11)], [at(2, 11)]]);
  });

  test('treats an empty chair as furniture', () => {
    const table = stage({ pawns: { butler: at(3, 5), maid: at(4, 11) } }).roll(1, 2);
    expect(ends(table, 'butler', 1)).toEqual([at(3, 4), at(3, 6)]);
  });

  test('goes from a passage to any other in one step', () => {
    const [from, ...others] = PASSAGES;
    const table = stage({ pawns: { butler: from, maid: at(4, 11) } }).roll(1, 2);
    expect(ends(table, 'butler', 1)).toEqual(expect.arrayContaining(others));
  });

  test('enters a passage with no exact count, and walks on from the other end', () => {
    const table = stage({ pawns: { butler: at(0, 2), maid: at(4, 11) } }).roll(3, 1);
    const [, { path }] = table.play(walk('butler', 3, at(12, 2))).view().log;
    expect(path).toEqual([at(0, 2), at(0, 1), at(12, 1), at(12, 2)]);
  });

  test('goes just where a walker that tries everything can, by a lawful path', () => {
    const random = Random.seeded('walker');
    for (let round = 0; round < 150; round++) {
      const squares = random.shuffle(squaresMarked(round % 3 ? '.o12345' : '.oc'));
      const pawns = Object.fromEntries(HEIRS.map((heir, index) => [heir, squares[index]]));
      const position = { pawns, favourite: random.pick(['butler', 'maid']) };
      for (const steps of [1, 2, 3, 4, 5, 6, random.pick([8, 10, 12])]) {
        const found = endsOf(position, 'butler', steps);
        expect(new Set(found.map(name))).toEqual(bruteForce(position, 'butler', steps));
        expect(canWalk(position, 'butler', steps)).toBe(found.length > 0);
        if (!found.length) continue;
        const to = random.pick(found);
        const path = pathOf(position, { heir: 'butler', to, steps });
        expect([path[0], path.at(-1)]).toEqual([pawns.butler, to]);
        expect(path.slice(1).every((square, index) => adjoin(square, path[index]))).toBe(true);
        const fresh = new Set([...Object.values(pawns), ...path].map(name)).size - HEIRS.length;
        expect(fresh).toBe(markAt(to) === 'D' ? path.length - 1 : steps);
      }
    }
  });

  test.each([null, 'door', {}, { x: 'length', y: 1 }, { x: 1.5, y: 2 }, { x: -1, y: 99 }])(
    'cannot be sent to %j',
    (to) => {
      const match = createMatch(deadEnd, { players: 2, seed: 1 });
      while (match.phase !== 'moving') match.play(match.toMove, match.legalMoves(match.toMove)[0]);
      const [move] = match.legalMoves(match.toMove);
      expect(() => match.play(match.toMove, { ...move, to })).toThrow(
        expect.objectContaining({ reason: 'not-allowed' }),
      );
    },
  );
});

describe.each([{ rules: 1 }, { rules: 2, opening: true }])(
  'while an heir is seated, in rules version $rules',
  ({ opening }) => {
    test('only seated heirs move', () => {
      const table = stage({ opening, pawns: { butler: at(4, 2), maid: at(6, 3) } }).roll(1, 2);
      expect(new Set(table.walks().map(({ heir }) => heir))).toEqual(new Set(['maid']));
    });

    test('no move ends on a trap, even that of the last to rise', () => {
      const table = stage({ opening, pawns: { butler: at(4, 2), maid: at(6, 3) } }).roll(1, 2);
      expect(ends(table, 'maid', 2)).toEqual([at(5, 2), at(7, 2)]);
    });

    test('once the last has risen, the other die may land any pawn on a trap', () => {
      const table = stage({ opening, pawns: { butler: at(2, 2), maid: at(6, 3) } }).roll(1, 2);
      expect(ends(table.play(walk('maid', 2, at(5, 2))), 'butler', 1).some(trapAt)).toBe(true);
    });
  },
);

describe('an heir who is boxed in', () => {
  const pawns = { butler: at(6, 2), maid: at(6, 3), doctor: at(2, 2) };
  const reachesTrap = (table) => table.walks().some(({ to }) => trapAt(to));

  test('lets others move but keeps the traps shut, in rules version 1', () => {
    const table = stage({ pawns }).roll(1, 2);
    expect(ends(table, 'butler', 1)).toEqual([at(5, 2), at(7, 2)]);
    expect(reachesTrap(table)).toBe(false);
    expect(table.view()).not.toHaveProperty('opening');
  });

  test('ends the opening for good, though freed later', () => {
    const table = stage({ opening: true, pawns }).roll(1, 2);
    expect(reachesTrap(table)).toBe(true);
    table.play(walk('butler', 2, at(8, 2)));
    expect(table.view().opening).toBe(false);
    expect(new Set(table.walks().map(({ heir }) => heir))).toEqual(new Set(['maid', 'doctor']));
    expect(reachesTrap(table)).toBe(true);
  });

  test('ends the opening if there is room, but not for either die', () => {
    const penned = { opening: true, pawns: { butler: at(4, 5), maid: at(3, 4), doctor: at(3, 6) } };
    expect(stage(penned).roll(1, 5).view().opening).toBe(true);
    expect(stage(penned).roll(4, 5).view()).toMatchObject({ opening: false, phase: 'moving' });
  });
});
