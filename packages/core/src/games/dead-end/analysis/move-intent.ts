import { trapAt, type Square } from '../rules/board.js';
import { HEIRS, type Heir } from '../rules/cards.js';
import { isSeated, stepsToDoor, stepsToTraps } from '../rules/movement.js';
import type { DeadEndView } from '../rules/view.js';

/** What a move seems to be for. A step off a chair says little, so it must gain more to count. */
export function intentOf(from: Square, to: Square): 'door' | 'trap' | null {
  if (trapAt(to)) return 'trap';
  const doorward = stepsToDoor(from) - stepsToDoor(to);
  const trapward = Math.min(...stepsToTraps(from)) - Math.min(...stepsToTraps(to));
  const enough = isSeated(from) ? 2 : 1;
  if (doorward >= enough && doorward >= trapward) return 'door';
  return trapward >= enough ? 'trap' : null;
}

/** The public evidence: how often each seat moved each heir toward the door, and toward a trap. */
export function countIntents({
  log,
  players,
}: DeadEndView): Record<Heir, { door: number; trap: number }[]> {
  const none = (): { door: number; trap: number }[] =>
    Array.from({ length: players }, () => ({ door: 0, trap: 0 }));
  const counts = Object.fromEntries(HEIRS.map((heir) => [heir, none()])) as ReturnType<
    typeof countIntents
  >;
  for (const entry of log) {
    if (entry.type !== 'move') continue;
    const intent = intentOf(entry.path[0] as Square, entry.path.at(-1) as Square);
    const count = counts[entry.heir][entry.seat];
    if (intent && count) count[intent]++;
  }
  return counts;
}
