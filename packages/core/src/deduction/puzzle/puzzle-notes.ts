import type { CaseFile } from '../model/case-file.js';
import { notesOf, type Entry, type Notes } from '../notation/notes.js';

/** A generated puzzle as a game's notes, in which no question names two cards of a kind. */
export function puzzleNotesOf(caseFile: CaseFile): Notes {
  const notes = notesOf(caseFile);
  const kinds = Object.values(caseFile.categories);
  const questionsIn = ({ cards }: Entry): string[][] => {
    const byKind = kinds.map((kind) => cards.filter((card) => kind.includes(card)));
    const most = Math.max(...byKind.map(({ length }) => length));
    return Array.from({ length: most }, (_, turn) => byKind.flatMap((kind) => kind[turn] ?? []));
  };
  const entries = notes.entries.flatMap((entry) => {
    if (entry.type === 'has') return entry.cards.map((card) => ({ ...entry, cards: [card] }));
    return entry.type === 'lacks'
      ? questionsIn(entry).map((cards) => ({ ...entry, cards }))
      : entry;
  });
  return { ...notes, entries };
}
