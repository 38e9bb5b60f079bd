/** What has happened, newest first. A linked list, so that a move costs no more in a long game. */
export type History<Entry> = { readonly entry: Entry; readonly before: History<Entry> } | null;

export function append<Entry>(history: History<Entry>, entry: NoInfer<Entry>): History<Entry> {
  return { entry, before: history };
}

/** The entries, oldest first. */
export function entriesOf<Entry>(history: History<Entry>): Entry[] {
  const entries: Entry[] = [];
  for (let link = history; link; link = link.before) entries.push(link.entry);
  return entries.reverse();
}
