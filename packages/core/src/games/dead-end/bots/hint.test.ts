import { expect, test } from 'vitest';
import { finish } from '../../../engine/work.js';
import { createMatch } from '../../../engine/index.js';
import { deadEnd, hintFor, springs, stepsToDoor, trapAt } from '../index.js';

test('each reason is true of the seat’s view', () => {
  const met = new Set();
  for (const seed of ['a', 'b', 'c']) {
    const match = createMatch(deadEnd, { players: 3, seed });
    for (let seat = match.toMove; seat !== null; seat = match.toMove) {
      const [view, moves] = [match.view(seat), match.legalMoves(seat)];
      const { move, reason } = moves.length > 1 ? finish(hintFor(view, moves)) : { move: moves[0] };
      const heir = move.heir ?? (view.phase === 'doubles' ? view.favourite : view.moved);
      const nearer = () => stepsToDoor(view.pawns[heir]) - stepsToDoor(move.to);
      met.add(reason);
      if (/own|^favourite/i.test(reason)) expect(view.owners[heir]).toBe(seat);
      if (/^rival|^spare$/.test(reason)) expect(view.owners[heir]).not.toBe(seat);
      if (/favourite/i.test(reason)) expect(heir).toBe(view.favourite);
      if (/ToDoor/.test(reason)) expect(nearer()).toBeGreaterThan(0);
      if (/FromDoor/.test(reason)) expect(nearer()).toBeLessThan(0);
      if (/^rivalTo(Spring|Draw)/.test(reason))
        expect(view.hand.some((card) => springs(card, trapAt(move.to)))).toBe(
          /Spring/.test(reason),
        );
      match.play(seat, move);
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining(['favouriteToDoor', 'rivalToSpring', 'rivalToDraw', 'spring']),
  );
});
