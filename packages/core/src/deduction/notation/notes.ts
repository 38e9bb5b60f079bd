import type { CaseFile, Clue } from '../model/case-file.js';

export interface Showing {
  shower: string;
  shown?: string;
}

export interface Suggestion {
  type: 'suggestion';
  player: string;
  cards: readonly string[];
  /** `null` when nobody showed. Whoever sits between the asker and the shower passed. */
  shower: string | null;
  shown?: string;
  /** Where everyone who can shows a card: who did after `shower`, in turn. All the others passed. */
  also?: readonly Showing[];
}

export type Entry =
  | Suggestion
  /** Always a wrong one. */
  | { type: 'accusation'; player?: string; cards: readonly string[] }
  | { type: 'has' | 'lacks' | 'hasOneOf'; player: string; cards: readonly string[] };

/** A game as a person writes it down. */
export interface Notes extends Omit<CaseFile, 'clues'> {
  /** The player who keeps the notes. An onlooker is none of them. */
  reader?: string;
  /** The reader's whole hand, or nothing. */
  hand: readonly string[];
  /** Whether every player who can answer a suggestion does, and not only the first. */
  everyoneShows?: boolean;
  entries: readonly Entry[];
}

/** The cards of a case that lists none. */
export interface Deck {
  categories: CaseFile['categories'];
  /** What else each card is called. The first is how it is written. */
  aliases: Record<string, readonly string[]>;
  /** Words that may stand before the name of a card of the first category, in lower case. */
  titles?: readonly string[];
  everyoneShows?: Notes['everyoneShows'];
  /** The decks that notes may be in instead. Only notes read with `classic` may imply another. */
  editions?: Record<string, Edition>;
}

export interface Edition extends Omit<Deck, 'editions'> {
  /** What an `Edition:` line may call it. The first is how it is written. */
  names: readonly string[];
}

/** The other players, in the order in which they answer. */
export function playersAfter(players: Notes['players'], asker: string): string[] {
  const names = players.map(({ name }) => name);
  const seat = names.indexOf(asker);
  return [...names.slice(seat + 1), ...names.slice(0, seat)];
}

type Answer = Pick<Suggestion, 'shower' | 'shown' | 'also'>;

/** Everyone who showed a card, in turn. */
export function showingsOf({ shower, shown, also = [] }: Answer): Showing[] {
  return shower === null ? [] : [{ shower, shown }, ...also];
}

/** The reverse of `showingsOf`. */
export function answerOf([first, ...also]: readonly Showing[], everyoneShows = false): Answer {
  if (!first) return { shower: null };
  const { shower, shown } = first;
  return { shower, ...(shown && { shown }), ...(everyoneShows && { also }) };
}

export function passersOf(
  players: Notes['players'],
  { player, shower, also }: Pick<Suggestion, 'player' | 'shower' | 'also'>,
): string[] {
  const others = playersAfter(players, player);
  if (also)
    return others.filter((name) => name !== shower && !also.some((each) => each.shower === name));
  return shower === null ? others : others.slice(0, others.indexOf(shower));
}

export function cardsDealt({ categories, faceUp }: Pick<Notes, 'categories' | 'faceUp'>): number {
  const kinds = Object.values(categories);
  return kinds.flat().length - kinds.length - (faceUp?.length ?? 0);
}

/** Fills in the sizes that are left out, as dealing the remaining cards round the table would. */
export function handSizes(dealt: number, given: readonly (number | undefined)[]): number[] {
  const open = given.filter((size) => size === undefined).length;
  const left = Math.max(
    0,
    given.reduce<number>((rest, size = 0) => rest - size, dealt),
  );
  let turn = 0;
  return given.map((size) => size ?? Math.floor(left / open) + (turn++ < left % open ? 1 : 0));
}

function cluesOf(players: Notes['players'], entry: Entry): Clue[] {
  const { cards } = entry;
  if (entry.type === 'accusation') return [{ type: 'notSolution', cards }];
  if (entry.type !== 'suggestion') {
    const { type, player } = entry;
    return type === 'hasOneOf'
      ? [{ type, player, cards }]
      : cards.map((card) => ({ type, player, card }));
  }
  const clues = passersOf(players, entry).flatMap((player) =>
    cluesOf(players, { type: 'lacks', player, cards }),
  );
  for (const { shower: player, shown: card } of showingsOf(entry)) {
    clues.push(card ? { type: 'has', player, card } : { type: 'hasOneOf', player, cards });
  }
  return clues;
}

/** `sources` gives each clue's entry, counted from 1. The reader's hand is 0. */
export function caseOf(notes: Notes): { caseFile: CaseFile; sources: number[] } {
  const { categories, players, faceUp, reader, hand, entries } = notes;
  const groups = [
    reader ? cluesOf(players, { type: 'has', player: reader, cards: hand }) : [],
    ...entries.map((entry) => cluesOf(players, entry)),
  ];
  return {
    caseFile: { categories, players, ...(faceUp && { faceUp }), clues: groups.flat() },
    sources: groups.flatMap((clues, number) => clues.map(() => number)),
  };
}

/** The same clues, in entries that each have one shower at most: what follows it becomes facts. */
export function withSingleShowers({ everyoneShows, ...notes }: Notes): Notes {
  if (!everyoneShows) return notes;
  const entries = notes.entries.flatMap((entry): Entry[] => {
    if (entry.type !== 'suggestion') return [entry];
    const { also, ...first } = entry;
    const { cards } = first;
    const early = passersOf(notes.players, first);
    const late = passersOf(notes.players, entry).filter((player) => !early.includes(player));
    return [
      first,
      ...(also ?? []).map(({ shower: player, shown }): Entry =>
        shown ? { type: 'has', player, cards: [shown] } : { type: 'hasOneOf', player, cards },
      ),
      ...late.map((player): Entry => ({ type: 'lacks', player, cards })),
    ];
  });
  return { ...notes, entries };
}

/** An entry for each clue, or for each run of clues that say the same of one player. */
export function notesOf({ clues, ...table }: CaseFile): Notes {
  const entries: Entry[] = [];
  for (const clue of clues) {
    const last = entries.at(-1);
    if (clue.type === 'notSolution') entries.push({ type: 'accusation', cards: clue.cards });
    else if (clue.type === 'hasOneOf') entries.push(clue);
    else if (last?.type === clue.type && last.player === clue.player) {
      last.cards = [...last.cards, clue.card];
    } else entries.push({ type: clue.type, player: clue.player, cards: [clue.card] });
  }
  return { ...table, hand: [], entries };
}
