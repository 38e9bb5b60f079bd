import type { Judge, Scores, Work } from '../../../engine/index.js';
import { CARDS, cardsOf } from '../rules/cards.js';
import type { ClueTypes } from '../rules/definition.js';
import type { ClueMove } from '../rules/moves.js';
import type { ClueView } from '../rules/view.js';
import { costOfShowing } from './expert.js';
import { chanceOfAll, knownTo, type Odds } from './hunch.js';
import { valuesFor } from './values.js';

/** A move is good if it keeps all but this share of the best one's value. */
const TOLERANCE = 0.15;

const counted = new WeakMap<ClueView, Odds>();

/** Kept, since a position has hundreds of accusations to judge. */
function* knownIn(view: ClueView): Work<Odds> {
  if (!counted.has(view)) counted.set(view, yield* knownTo(view));
  return counted.get(view) as Odds;
}

const namesEnvelope = ({ chanceOf }: Odds): boolean =>
  CARDS.filter((card) => chanceOf(card) === 1).length === 3;

function* scores(view: ClueView, moves: readonly ClueMove[]): Work<Scores<ClueMove>> {
  const margin = (best: number): number => TOLERANCE * Math.abs(best);
  if (view.phase === 'disproving') {
    const scoreOf = (move: ClueMove): number =>
      move.type === 'show' ? -costOfShowing(view, move.card) : 0;
    return { scoreOf, margin };
  }
  const known = yield* knownIn(view);
  const isSolved = namesEnvelope(known);
  const values = yield* valuesFor(view, known);
  const travel = view.phase === 'suggesting' || isSolved ? undefined : yield* values.travel();
  const suggestions = moves.some(({ type }) => type === 'suggest')
    ? [...(yield* values.suggestions())]
    : [];
  const top = Math.max(0, ...suggestions.map(([, value]) => value));

  function scoreOf(move: ClueMove): number {
    // An accusation is worth its chance of winning, less that of being put out.
    if (move.type === 'accuse') return 200 * chanceOfAll(cardsOf(move), known) - 199;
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
  *proofOf(view, _, move) {
    if (!['accuse', 'endTurn', 'wait'].includes(move.type)) return undefined;
    const known = yield* knownIn(view);
    if (move.type !== 'accuse') return namesEnvelope(known) ? 'missesWin' : undefined;
    const chances = cardsOf(move).map((card) => known.chanceOf(card));
    if (chances.includes(0)) return 'loses';
    return chances.every((chance) => chance === 1) ? 'wins' : undefined;
  },
};
