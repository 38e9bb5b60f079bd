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
  isPossible: boolean;
}

function* oddsOf(caseFile: CaseFile): Work<Odds> {
  const { deals, chance } = yield* countInSteps(caseFile, WORK_LIMIT);
  const chanceOf = (card: string, holder = ENVELOPE): number => chance[card]?.[holder] as number;
  return { caseFile, chanceOf, isPossible: deals > 0 };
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

/**
 * The odds if no rival has bluffed, but for those whom the clues give away. Rooms are trusted last,
 * since a player must name the one that they are in.
 */
export function* hunchOf(view: ClueView, known: Odds): Work<Odds> {
  let hunch = known;
  for (const withRooms of [false, true]) {
    for (const rival of view.order) {
      const added = rival === view.seat ? [] : cluesIfPlain(view, rival, withRooms);
      if (!added.length) continue;
      const clues = [...hunch.caseFile.clues, ...added];
      const odds = yield* oddsOf({ ...known.caseFile, clues });
      if (odds.isPossible) hunch = odds;
      yield;
    }
  }
  return hunch;
}
