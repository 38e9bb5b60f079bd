import { markAt, trapAt, type Square } from './board.js';
import { canWalk, movableHeirs } from './movement.js';
import { stepCountsOf } from './moves.js';
import { livingHeirs, type DeadEndState as State } from './state.js';

export function rolledDoubles({ roll: [one, other] }: State): boolean {
  return one === other;
}

export function canMove(state: State): boolean {
  return stepCountsOf(state).some((steps) =>
    movableHeirs(state).some((heir) => heir !== state.moved && canWalk(state, heir, steps)),
  );
}

export function leavesHouse(_state: State, { to }: { to: Square }): boolean {
  return markAt(to) === 'D';
}

export function endsOnTrap(_state: State, { to }: { to: Square }): boolean {
  return !!trapAt(to);
}

export function detectiveAtDoor({ detective }: State): boolean {
  return detective === 0;
}

/** One heir is left or, with three or four players, one player. */
export function oneLeft(state: State): boolean {
  const living = livingHeirs(state);
  return (
    new Set<unknown>(state.hands.length > 2 ? living.map((heir) => state.owners[heir]) : living)
      .size === 1
  );
}
