import { best, ofType, stepwise, type Random, type Work } from '../../../engine/index.js';
import { CATEGORIES, ROOMS, type Card, type Room } from '../rules/cards.js';
import type { ClueTypes } from '../rules/definition.js';
import type { ClueMove } from '../rules/moves.js';
import type { ClueView } from '../rules/view.js';
import { chanceOfAll, hunchOf, knownTo, type Odds } from './hunch.js';
import { valuesFor } from './values.js';

/** The greatest chance of being wrong that it takes when a rival is about to win. */
const MOST_RISK = 0.5;
/** It accuses on a hunch this sure, but not on what the clues alone make a long shot: a bluff could plant that. */
const SURE_HUNCH = 0.9;
const LONG_SHOT = 0.1;

/** Lowest for a card that the asker has seen, then for one that others have. A room costs more. */
export function costOfShowing({ log, seat, turn }: ClueView, card: Card): number {
  const seenBy = log.flatMap((entry) =>
    entry.type === 'show' && entry.seat === seat && entry.card === card ? entry.to : [],
  );
  return seenBy.includes(turn) ? 0 : (seenBy.length ? 1 : 3) + +ROOMS.includes(card as Room);
}

/** Nobody could disprove the last two suggestions of a rival who is still in the game. */
export function rivalIsClose({ log, seat, out }: ClueView): boolean {
  const streaks: number[] = [];
  for (const entry of log) {
    if (entry.type === 'show') streaks[entry.to] = 0;
    if (entry.type === 'undisproved') streaks[entry.seat] = (streaks[entry.seat] ?? 0) + 1;
  }
  return streaks.some((streak, rival) => streak > 1 && rival !== seat && !out.includes(rival));
}

/** The cards to accuse now, if any. It takes a risk only as its turn ends, with nothing more to learn. */
function* theoryOf(
  view: ClueView,
  known: Odds,
  isTurnEnding: boolean,
  random: Random,
): Work<Card[] | undefined> {
  const likeliestBy = ({ chanceOf }: Odds): Card[] =>
    Object.values(CATEGORIES).map((kind) =>
      random.pick(best<Card>(kind, (card) => chanceOf(card))),
    );
  const likeliest = likeliestBy(known);
  const risk = likeliest.reduce((sum, card) => sum + (1 - known.chanceOf(card)), 0);
  if (!risk || !isTurnEnding) return risk ? undefined : likeliest;
  const hunch = yield* hunchOf(view, known);
  const guessed = likeliestBy(hunch);
  if (chanceOfAll(guessed, hunch) >= SURE_HUNCH && chanceOfAll(guessed, known) >= LONG_SHOT)
    return guessed;
  return risk <= MOST_RISK && rivalIsClose(view) ? likeliest : undefined;
}

function* think(view: ClueView, legalMoves: readonly ClueMove[], random: Random): Work<ClueMove> {
  const pickBest = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
    random.pick(best(items, score));
  const can = (type: ClueMove['type']): boolean => legalMoves.some((move) => move.type === type);
  if (can('show'))
    return pickBest(ofType(legalMoves, 'show'), ({ card }) => -costOfShowing(view, card));

  const known = yield* knownTo(view);
  const theory = can('accuse') && (yield* theoryOf(view, known, can('endTurn'), random));
  if (theory) {
    const [suspect, weapon, room] = theory;
    return { type: 'accuse', suspect, weapon, room } as ClueMove;
  }
  if (can('endTurn')) return { type: 'endTurn' };

  const values = yield* valuesFor(view, known);
  if (!can('decline')) {
    const move = pickBest(
      legalMoves.filter(({ type }) => type !== 'accuse'),
      yield* values.travel(),
    );
    if (move.type !== 'suggest') return move;
  }
  const [[suspect, weapon]] = pickBest([...(yield* values.suggestions())], ([, value]) => value);
  return { type: 'suggest', suspect, weapon } as ClueMove;
}

export const expert = stepwise<ClueTypes>(think);
