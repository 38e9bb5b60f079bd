import { append, entriesOf, type History } from '../../packages/core/src/engine/index.js';

/** For each type of log entry, the fields that it may have beside `type`. */
export type LogFields<Entry extends { type: string }> = Record<Entry['type'], string[]>;

/**
 * The history with only the listed fields, so that a redeal drops a secret that the rules wrote into
 * it. `redraw` replaces any listed field that the viewer cannot know.
 */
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
