import { countDeals, ENVELOPE, unlessTooHard } from '../../../deduction/index.js';
import type { Deduction } from '../../../deduction/index.js';
import type { Judge, Scores } from '../../../engine/index.js';
import { sourcedCaseOf } from '../analysis/case-file.js';
import { CARDS, cardsOf } from '../rules/cards.js';
import type { ClueTypes } from '../rules/definition.js';
import type { ClueMove } from '../rules/moves.js';
import type { ClueView } from '../rules/view.js';
import { costOfShowing, valuesFor, WORK_LIMIT } from './expert.js';

/** A move is good if it keeps all but this share of the best one's value. */
const TOLERANCE = 0.15;

const counted = new WeakMap<ClueView, Deduction['chance'] | undefined>();

/** Kept, since a position has hundreds of accusations to judge. */
function oddsIn(view: ClueView): Deduction['chance'] | undefined {
  if (!counted.has(view))
    counted.set(
      view,
      unlessTooHard(() => countDeals(sourcedCaseOf(view).caseFile, WORK_LIMIT))?.chance,
    );
  return counted.get(view);
}

function scores(view: ClueView, moves: readonly ClueMove[]): Scores<ClueMove> {
  const margin = (best: number): number => TOLERANCE * Math.abs(best);
  if (view.phase === 'disproving') {
    const scoreOf = (move: ClueMove): number =>
      move.type === 'show' ? -costOfShowing(view, move.card) : 0;
    return { scoreOf, margin };
  }
  const odds = oddsIn(view);
  if (!odds) return { scoreOf: () => 0, margin };
  const chanceOf = (card: string): number => odds[card]?.[ENVELOPE] as number;
  const isSolved = CARDS.filter((card) => chanceOf(card) === 1).length === 3;
  const values = valuesFor(view, sourcedCaseOf(view).caseFile, odds);
  const travel = view.phase === 'suggesting' || isSolved ? undefined : values.travel();
  const suggestions = moves.some(({ type }) => type === 'suggest') ? [...values.suggestions()] : [];
  const top = Math.max(0, ...suggestions.map(([, value]) => value));

  function scoreOf(move: ClueMove): number {
    // An accusation is worth its chance of winning, less that of being put out.
    if (move.type === 'accuse')
      return 200 * cardsOf(move).reduce((all, card) => all * chanceOf(card), 1) - 199;
    // With the solution known, any move keeps the accusation for later in the turn.
    if (isSolved) return 1 - TOLERANCE / 2;
    if (move.type === 'endTurn' || move.type === 'decline') return 0;
    if (move.type !== 'suggest') return travel?.(move) ?? 0;
    const [, value = 0] =
      suggestions.find(([cards]) => cards[0] === move.suspect && cards[1] === move.weapon) ?? [];
    return (travel?.(move) ?? top) + Math.max(0, value) - top;
  }
  return { scoreOf, margin };
}

export const judge: Judge<ClueTypes> = {
  scores,
  proofOf(view, _, move) {
    if (!['accuse', 'endTurn', 'wait'].includes(move.type)) return undefined;
    const odds = oddsIn(view);
    const inEnvelope = (card: string): number | undefined => odds?.[card]?.[ENVELOPE];
    if (move.type !== 'accuse')
      return CARDS.filter((card) => inEnvelope(card) === 1).length === 3 ? 'missesWin' : undefined;
    const chances = cardsOf(move).map(inEnvelope);
    if (chances.includes(0)) return 'loses';
    return chances.every((chance) => chance === 1) ? 'wins' : undefined;
  },
};
