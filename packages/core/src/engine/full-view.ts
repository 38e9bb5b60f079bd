import type { TableView, Viewer } from './game.js';

/** The first value, with whatever it leaves blank filled in from the second. */
function fillIn(known: unknown, other: unknown): unknown {
  if (!known || typeof known !== 'object' || !other) return known ?? other;
  for (const [key, value] of Object.entries(other)) {
    (known as Record<string, unknown>)[key] = fillIn(Reflect.get(known, key), value);
  }
  return known;
}

/** The spectator's view, with all that any seat knows. A seat's own `hand` is in its own view. */
export function fullView<View extends TableView>(
  viewOf: (seat: Viewer) => View,
): { view: View; everyView: View[] } {
  const view = viewOf('spectator');
  const everyView = Array.from({ length: view.players }, (_, seat) => viewOf(seat));
  for (const each of everyView) fillIn(view, { ...each, hand: undefined });
  return { view, everyView };
}
