import { describe, expect, test } from 'vitest';
import { at, below, stage } from '../../../../test/dead-end-stage.js';
import { append, createBot, createMatch } from '../../../engine/index.js';
import { deadEnd, DOOR, intentOf, stepsToDoor, TRAP_SPACES } from '../index.js';
import { ownerOddsOf } from './owner-inference.js';
import { reachFrom } from './reach.js';

/** Of three players, seat 0 has the butler and friend, 1 the maid and chauffeur, 2 the doctor. */
const OTHERS = { doctor: at(5, 8), friend: at(7, 8), chauffeur: at(3, 6) };
const types = (moves) => new Set(moves.map(({ type }) => type));
const armed = { hands: [['wild', 'stairs'], [], []] };

describe.each(['casual', 'expert'])('%s', (level) => {
  test('takes its own favourite out of the door', () => {
    const table = stage({ pawns: { butler: at(4, 11), maid: below('stairs'), ...OTHERS } }).roll(
      1,
      3,
    );
    for (const move of table.choices(level)) expect(move.to).toEqual(DOOR);
  });

  test("never takes a rival's favourite out of the door", () => {
    const table = stage({ pawns: { maid: at(6, 11), butler: at(4, 2), ...OTHERS } }).roll(1, 3);
    expect(table.choices(level).map(({ to }) => to)).not.toContainEqual(DOOR);
  });

  test("keeps its own heir's portrait, and changes a rival's", () => {
    const choice = (favourite) =>
      types(
        stage({ pawns: { butler: at(4, 2), maid: at(8, 2), ...OTHERS }, favourite })
          .roll(2, 2)
          .choices(level),
      );
    expect([...choice('butler'), ...choice('maid')]).toEqual(['keepPortrait', 'changePortrait']);
  });

  test("knocks off a rival's favourite, and never its own heir", () => {
    const choice = (heir) =>
      types(
        stage({ pawns: { [heir]: below('stairs'), ...OTHERS }, ...armed })
          .land(heir, 'stairs')
          .choices(level),
      );
    expect([...choice('maid'), ...choice('butler')]).toEqual(['spring', 'draw']);
  });
});

describe('expert', () => {
  const maidOnStairs = (rest) =>
    stage({
      pawns: { ...OTHERS, butler: at(4, 2), maid: below('stairs') },
      ...armed,
      ...rest,
    }).land('maid', 'stairs');

  test('suspects whoever moved an heir toward the door', () => {
    const path = [at(0, 6), at(0, 9)];
    expect(intentOf(...path)).toBe('door');
    const history = append(null, { type: 'move', seat: 2, heir: 'maid', steps: 3, path });
    const pawns = { maid: at(0, 9), butler: at(4, 2), ...OTHERS };
    const { maid, butler } = ownerOddsOf(stage({ pawns, history }).view());
    expect(maid[2]).toBeGreaterThan(ownerOddsOf(stage({ pawns }).view()).maid[2] + 0.05);
    expect([maid[0], butler]).toEqual([0, [1, 0, 0]]);
  });

  test('suspects whoever kept a portrait after doubles', () => {
    const pawns = { maid: at(0, 9), butler: at(4, 2), ...OTHERS };
    const move = { type: 'move', seat: 2, heir: 'friend', steps: 1, path: [at(7, 8), at(8, 8)] };
    const oddsAfter = (...dice) => {
      const history = append(append(null, { type: 'roll', seat: 2, dice }), move);
      return ownerOddsOf(stage({ pawns, history }).view()).maid[2];
    };
    expect(oddsAfter(1, 1)).toBeGreaterThan(oddsAfter(1, 2) + 0.2);
  });

  test('knows that a die must land on a trap by its exact count', () => {
    // Both are within a die of the chandelier, and no passage is near enough to change the count.
    expect(reachFrom(at(1, 10)).traps[0]).toBeCloseTo(11 / 36);
    expect(reachFrom(at(1, 8)).traps[0]).toBeCloseTo(20 / 36);
    expect(reachFrom(at(5, 11))).toMatchObject({ anyTrap: 0, door: 1 });
  });

  test("drags a rival's favourite back from the door", () => {
    const table = stage({ pawns: { maid: at(5, 11), butler: at(4, 2), ...OTHERS } })
      .roll(5, 5)
      .play({ type: 'keepPortrait' });
    for (const { heir, to } of table.choices('expert')) {
      expect(heir).toBe('maid');
      expect(stepsToDoor(to)).toBeGreaterThan(6);
    }
  });

  test('draws for the detective when he is near and the favourite is its own', () => {
    expect(types(maidOnStairs({ favourite: 'butler', detective: 1 }).choices('expert'))).toEqual(
      new Set(['draw']),
    );
  });

  test("does not draw when he is near and the favourite is a rival's", () => {
    expect(types(maidOnStairs({ detective: 1 }).choices('expert'))).toEqual(new Set(['spring']));
  });

  test('spends the card that it will miss least', () => {
    const hands = [['wild', 'stairs', 'wild', 'statue', 'wild', 'bookcase', 'wild'], [], []];
    const table = maidOnStairs({ hands });
    expect(table.view().pawns.maid).toEqual(TRAP_SPACES.stairs);
    for (const move of table.choices('expert'))
      expect(move).toEqual({ type: 'spring', card: 'stairs' });
  });

  test('sometimes spares a rival whom it would otherwise knock off, but never the favourite', () => {
    const mixed = new Set();
    for (let game = 0; game < 6; game++) {
      const match = createMatch(deadEnd, { players: 3, seed: game });
      const casual = createBot(deadEnd, { level: 'casual', seed: game });
      for (let seat = match.toMove; seat !== null; seat = match.toMove) {
        const [view, moves] = [match.view(seat), match.legalMoves(seat)];
        const choices = Array.from({ length: types(moves).has('spring') ? 12 : 0 }, (_, seed) =>
          createBot(deadEnd, { level: 'expert', seed }).choose(view, moves),
        );
        if (types(choices).size > 1)
          mixed.add(view.moved === view.favourite ? 'favourite' : 'other');
        match.play(seat, casual.choose(view, moves));
      }
    }
    expect([...mixed]).toEqual(['other']);
  });
});
