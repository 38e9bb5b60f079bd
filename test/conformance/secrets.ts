import { append, entriesOf } from '../../packages/core/src/engine/index.js';
import type { GameTypes, History, Random, Viewer } from '../../packages/core/src/engine/index.js';
import type { Position } from '../../packages/core/src/engine/position.js';

/** What the conformance suite must be told about a game: the default export of `games/<id>.ts`. */
export interface Secrets<Types extends GameTypes = GameTypes> {
  /** Options to play with, beside the defaults. */
  variants?(players: number): Partial<Types['options']>[];
  /** The name of every card and piece, wherever it lies, in any order. */
  pieces(state: Types['state']): string[];
  /** What `pieces` must give, from the rulebook. */
  box(players: number): string[];
  /**
   * The state with all that the viewer cannot know drawn afresh: cards, chance and history. Build
   * the history with `knownHistory`, or a secret written into it would pass unnoticed.
   */
  redeal(position: Position<Types>, viewer: Viewer, random: Random): Types['state'];
  /** Whether the last move rightly showed a secret that is now in the log, and nowhere on the table. */
  showsOnlyInLog?(view: Types['view']): boolean;
}

/** For each type of log entry, the fields that it may have beside `type`. */
export type LogFields<Entry extends { type: string }> = Record<Entry['type'], string[]>;

/** The history with only the listed fields. `redraw` replaces any of those that the viewer cannot know. */
export function knownHistory<Entry extends { type: string }>(
  history: History<Entry>,
  fields: LogFields<Entry>,
  redraw = (entry: Entry) => entry,
): History<Entry> {
  return entriesOf(history)
    .map((entry) => {
      const listed = ['type', ...fields[entry.type as Entry['type']]];
      const kept = Object.entries(entry).filter(([field]) => listed.includes(field));
      return redraw(Object.fromEntries(kept) as Entry);
    })
    .reduce<History<Entry>>(append, null);
}
