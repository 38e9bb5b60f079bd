import { countInSteps, ENVELOPE } from '../../../deduction/index.js';
import type { CaseFile, Clue } from '../../../deduction/index.js';
import type { Work } from '../../../engine/index.js';
import { sourcedCaseOf } from '../analysis/case-file.js';
import { cardsOf, type Card } from '../rules/cards.js';
import type { ClueView } from '../rules/view.js';

export const WORK_LIMIT = { positions: 100_000 };

export interface Odds {
  caseFile: CaseFile;
  /** With no holder, that of the envelope. */
  chanceOf(card: string, holder?: string): number;
  deals: number;
}

/** As if the cards' chances of being in the envelope were independent. */
export const chanceOfAll = (cards: readonly Card[], { chanceOf }: Odds): number =>
  cards.reduce((all, card) => all * chanceOf(card), 1);

function* oddsOf(caseFile: CaseFile): Work<Odds> {
  const { deals, chance } = yield* countInSteps(caseFile, WORK_LIMIT);
  const chanceOf = (card: string, holder = ENVELOPE): number => chance[card]?.[holder] as number;
  return { caseFile, chanceOf, deals };
}

/** What follows from the clues alone. */
export function knownTo(view: ClueView): Work<Odds> {
  return oddsOf(sourcedCaseOf(view).caseFile);
}

/** What would follow if a rival never named a card that they hold, or have been shown. */
function cluesIfPlain({ log }: ClueView, rival: number, withRooms: boolean): Clue[] {
  const clues: Clue[] = [];
  const namedLater = new Set<Card>();
  let shower: number | undefined;
  for (const entry of log.toReversed()) {
    if (entry.type === 'show' && entry.to === rival && !entry.card) shower = entry.seat;
    if (entry.type !== 'suggest' || entry.seat !== rival) continue;
    const cards = cardsOf(entry);
    const shown = cards.filter((card) => !namedLater.has(card));
    if (shower !== undefined && shown.length && shown.length < cards.length)
      clues.push({ type: 'hasOneOf', player: `${shower}`, cards: shown });
    for (const card of cards) if (withRooms || card !== entry.room) namedLater.add(card);
    shower = undefined;
  }
  for (const card of namedLater) clues.push({ type: 'lacks', player: `${rival}`, card });
  return clues;
}

/** A rival whom nobody could disprove, and who did not then accuse, holds one of the cards. */
function cluesFromSilence({ log, seat }: ClueView): Clue[] {
  let cards: Card[] = [];
  return log.flatMap((entry, at): Clue[] => {
    if (entry.type === 'suggest') cards = cardsOf(entry);
    const isSilent =
      entry.type === 'undisproved' && entry.seat !== seat && log[at + 1]?.type !== 'accuse';
    return isSilent ? [{ type: 'hasOneOf', player: `${entry.seat}`, cards }] : [];
  });
}

/** The odds with these clues too, unless no deal fits them. */
function* assuming(odds: Odds, added: readonly Clue[]): Work<Odds> {
  if (!added.length) return odds;
  yield;
  const narrower = yield* oddsOf({ ...odds.caseFile, clues: [...odds.caseFile.clues, ...added] });
  return narrower.deals ? narrower : odds;
}

/**
 * The odds if no rival has bluffed, but for those whom the clues give away. Rooms are trusted last,
 * since a player must name the one that they are in.
 */
export function* hunchOf(view: ClueView, known: Odds): Work<Odds> {
  let hunch = yield* assuming(known, cluesFromSilence(view));
  for (const withRooms of [false, true]) {
    for (const rival of view.order)
      if (rival !== view.seat) hunch = yield* assuming(hunch, cluesIfPlain(view, rival, withRooms));
  }
  return hunch;
}
