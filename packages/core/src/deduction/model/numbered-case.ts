import { budget, SEARCH_LIMIT, type Spend } from './budget.js';
import { ENVELOPE, type CaseFile, type Clue, type Fact } from './case-file.js';

/** A card, and a place that it may be in. */
export type Cell = readonly [card: number, place: number];

/** Every clue has this form: at least one of these cells is true (`holds`), or at least one is false. */
export interface Clause {
  readonly cells: readonly Cell[];
  readonly holds: boolean;
  /** Its index among the case file's clues. */
  readonly clue: number;
}

/**
 * A case in numbers. The places are the players' hands and then, for each category, a place in the
 * envelope that holds one card. Face-up cards are left out.
 */
export interface NumberedCase {
  readonly cards: readonly string[];
  /** Each place's holder, by name. */
  readonly holders: readonly string[];
  /** How many cards each place holds. */
  readonly sizes: readonly number[];
  /** Each card's place in the envelope. */
  readonly envelopePlaces: readonly number[];
  /** The number of players, which is also the first place in the envelope. */
  readonly players: number;
  readonly clauses: readonly Clause[];
  /** The one budget of all the searches on this case. */
  readonly spend: Spend;
}

/** `undefined` for a face-up card. */
export function cellOf(
  { cards, holders, envelopePlaces }: NumberedCase,
  { card, holder }: Omit<Fact, 'holds'>,
): Cell | undefined {
  const index = cards.indexOf(card);
  if (index < 0) return undefined;
  return [index, holder === ENVELOPE ? (envelopePlaces[index] as number) : holders.indexOf(holder)];
}

export function cardsIn(clue: Clue): readonly string[] {
  return 'card' in clue ? [clue.card] : clue.cards;
}

/** Takes a case file that is known to be well formed. */
export function numberCase(
  { categories, players, faceUp = [], clues }: CaseFile,
  spend = budget(SEARCH_LIMIT),
): NumberedCase {
  const kinds = Object.values(categories).map((kind) =>
    kind.filter((card) => !faceUp.includes(card)),
  );
  const clauses: Clause[] = [];
  const numbered = {
    cards: kinds.flat(),
    holders: [...players.map(({ name }) => name), ...kinds.map(() => ENVELOPE)],
    sizes: [...players.map(({ cards }) => cards), ...kinds.map(() => 1)],
    envelopePlaces: kinds.flatMap((kind, index) => kind.map(() => players.length + index)),
    players: players.length,
    clauses,
    spend,
  };
  clues.forEach((clue, index) => {
    const holder = clue.type === 'notSolution' ? ENVELOPE : clue.player;
    const holds = clue.type === 'has' || clue.type === 'hasOneOf';
    const named = [...new Set(cardsIn(clue))].map((card) => cellOf(numbered, { card, holder }));
    const cells = named.filter((cell) => cell !== undefined);
    // A negative clue that names a face-up card is always true, so it is dropped.
    if (holds || cells.length === named.length) clauses.push({ cells, holds, clue: index });
  });
  return numbered;
}

/** For each card, a bit for each place that the clauses of a single cell leave open to it. */
export function openPlaces(
  { envelopePlaces, players }: NumberedCase,
  clauses: readonly Clause[],
): number[] {
  const open = envelopePlaces.map((envelopePlace) => (1 << envelopePlace) | ((1 << players) - 1));
  for (const { cells, holds } of clauses) {
    if (cells.length === 1) narrow(open, cells[0] as Cell, holds);
  }
  return open;
}

export function narrow(open: number[], [card, place]: Cell, holds: boolean): void {
  (open[card] as number) &= holds ? 1 << place : ~(1 << place);
}
