import type { GameTypes } from './game.js';
import type { Match } from './match.js';

/** The first value, with whatever it leaves blank filled in from the second. */
function fillIn(known: unknown, other: unknown): unknown {
  if (!known || typeof known !== 'object' || !other) return known ?? other;
  for (const [key, value] of Object.entries(other)) {
    (known as Record<string, unknown>)[key] = fillIn(Reflect.get(known, key), value);
  }
  return known;
}

/** The spectator's view, with all that any seat knows. A seat's own `hand` is in its own view. */
export function fullView<Types extends GameTypes>(
  match: Match<Types>,
): { view: Types['view']; seats: Types['view'][] } {
  const view = match.view('spectator');
  const seats = Array.from({ length: view.players }, (_, seat) => match.view(seat));
  for (const each of seats) fillIn(view, { ...each, hand: undefined });
  return { view, seats };
}
