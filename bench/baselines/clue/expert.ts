import {
  CaseError,
  countDeals,
  ENVELOPE,
  rankSuggestions,
} from '../../../packages/core/src/deduction/index.js';
import type {
  CaseFile,
  Deduction,
  RankedSuggestion,
} from '../../../packages/core/src/deduction/index.js';
import {
  best,
  ofType,
  type Random,
  type Strategy,
} from '../../../packages/core/src/engine/index.js';
import type { Place } from '../../../packages/core/src/games/clue/rules/board.js';
import {
  cardsOf,
  CATEGORIES,
  ROOMS,
  type Card,
  type Room,
  type Suspect,
} from '../../../packages/core/src/games/clue/rules/cards.js';
import { sourcedCaseOf } from '../../../packages/core/src/games/clue/analysis/case-file.js';
import { casual } from '../../../packages/core/src/games/clue/bots/casual.js';
import type { ClueTypes } from '../../../packages/core/src/games/clue/rules/definition.js';
import type { ClueMove } from '../../../packages/core/src/games/clue/rules/moves.js';
import { valueOfArriving, valueOfPassage, valueOfRolling } from './evaluate.js';
import type { ClueView } from '../../../packages/core/src/games/clue/rules/view.js';

export const WORK_LIMIT = { positions: 40_000 };
/** Rooms are compared more roughly than suggestions, since there are nine times as many to weigh. */
const ROUGH_LIMIT = { ...WORK_LIMIT, draws: 300 };
/** In bits, the value of confirming a likely card. Rooms take a walk to test, so they count for most. */
const PROVING_ROOM = 8;
const PROVING_CARD = 1;
/** In bits, the gain from calling a rival away, and the loss if that is to the envelope's room. */
const DIVERTING = 0.3;
const LEADING_THERE = 4;
/** The greatest chance of being wrong that it takes when a rival is about to win. */
const MOST_RISK = 0.5;

/** Lowest for a card that the asker has seen, then for one that others have. A room costs more. */
export function costOfShowing({ log, seat, turn }: ClueView, card: Card): number {
  const seenBy = log.flatMap((entry) =>
    entry.type === 'show' && entry.seat === seat && entry.card === card ? entry.to : [],
  );
  return seenBy.includes(turn) ? 0 : (seenBy.length ? 1 : 3) + +ROOMS.includes(card as Room);
}

/** Nobody could disprove the last two suggestions of a rival who is still in the game. */
function rivalIsClose({ log, seat, out }: ClueView): boolean {
  const streaks: number[] = [];
  for (const entry of log) {
    if (entry.type === 'show') streaks[entry.to] = 0;
    if (entry.type === 'undisproved') streaks[entry.seat] = (streaks[entry.seat] ?? 0) + 1;
  }
  return streaks.some((streak, rival) => streak > 1 && rival !== seat && !out.includes(rival));
}

/**
 * The odds if rivals never named cards of their own, or failing that only rooms of their own. A
 * rival may bluff, so this guides what to test, and never what to accuse.
 */
function oddsWithoutBluffs(caseFile: CaseFile, { log, seat }: ClueView): Deduction | undefined {
  for (const trusted of [3, 2]) {
    const clues = [...caseFile.clues];
    for (const entry of log) {
      if (entry.type !== 'suggest' || entry.seat === seat) continue;
      for (const card of cardsOf(entry).slice(0, trusted))
        clues.push({ type: 'lacks', player: `${entry.seat}`, card });
    }
    const assumed = countDeals({ ...caseFile, clues }, WORK_LIMIT);
    if (assumed.deals) return assumed;
  }
  return undefined;
}

/** What the expert thinks of each way to go, and of each suggestion where it stands. */
export function valuesFor(
  view: ClueView,
  caseFile: CaseFile,
  odds: Deduction['chance'],
): { travel(): (move: ClueMove) => number; suggestions(): Map<string[], number> } {
  const asker = `${view.seat}`;
  const assumed = oddsWithoutBluffs(caseFile, view)?.chance ?? odds;
  const guess = (card: string, holder = ENVELOPE): number => assumed[card]?.[holder] as number;
  const valueOfProving = (card: string): number =>
    (odds[card]?.[ENVELOPE] as number) < 1
      ? guess(card) * (ROOMS.includes(card as Room) ? PROVING_ROOM : PROVING_CARD)
      : 0;
  const here = view.pawns[view.suspects[view.turn] as Suspect] as Place;

  function valueOfSuggesting({ cards, bits }: RankedSuggestion): number {
    const undisproved = cards.reduce((all, card) => all * (guess(card) + guess(card, asker)), 1);
    const named = view.suspects.indexOf(cards[0] as Suspect);
    const summons =
      named >= 0 && named !== view.seat
        ? DIVERTING - LEADING_THERE * guess(here as Room) * (1 - undisproved)
        : 0;
    const value = cards.reduce((sum, card) => sum + undisproved * valueOfProving(card), bits);
    // A suggestion that teaches nothing comes last whatever it does to a rival, so the game ends.
    return value ? value + summons : -Infinity;
  }

  return {
    travel() {
      const ranked = rankSuggestions(caseFile, asker, {}, ROUGH_LIMIT);
      const value = (room: Room): number =>
        (ranked.find(({ cards }) => cards.includes(room))?.bits as number) + valueOfProving(room);
      return (move) => {
        if (move.type === 'move') return valueOfArriving(move.to, value);
        if (move.type === 'roll') return valueOfRolling(here, value);
        if (move.type === 'takePassage') return valueOfPassage(here, value);
        return move.type === 'suggest' ? value(here as Room) : -1;
      };
    },
    suggestions() {
      const ranked = rankSuggestions(caseFile, asker, { room: [here as Room] }, WORK_LIMIT);
      return new Map(ranked.map((each) => [each.cards, valueOfSuggesting(each)]));
    },
  };
}

function decide(view: ClueView, legalMoves: readonly ClueMove[], random: Random): ClueMove {
  const pickBest = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
    random.pick(best(items, score));
  const can = (type: ClueMove['type']): boolean => legalMoves.some((move) => move.type === type);
  if (can('show'))
    return pickBest(ofType(legalMoves, 'show'), ({ card }) => -costOfShowing(view, card));

  const { caseFile } = sourcedCaseOf(view);
  const odds = countDeals(caseFile, WORK_LIMIT).chance;
  const inEnvelope = (card: string): number => odds[card]?.[ENVELOPE] as number;
  const likeliest = Object.values(CATEGORIES).map((kind) => pickBest<Card>(kind, inEnvelope));
  const risk = likeliest.reduce((sum, card) => sum + (1 - inEnvelope(card)), 0);
  if (can('accuse') && risk <= (can('endTurn') && rivalIsClose(view) ? MOST_RISK : 0)) {
    const [suspect, weapon, room] = likeliest;
    return { type: 'accuse', suspect, weapon, room } as ClueMove;
  }
  if (can('endTurn')) return { type: 'endTurn' };

  const values = valuesFor(view, caseFile, odds);
  if (!can('decline')) {
    const move = pickBest(
      legalMoves.filter(({ type }) => type !== 'accuse'),
      values.travel(),
    );
    if (move.type !== 'suggest') return move;
  }
  const [[suspect, weapon]] = pickBest([...values.suggestions()], ([, value]) => value);
  return { type: 'suggest', suspect, weapon } as ClueMove;
}

function choose(view: ClueView, legalMoves: readonly ClueMove[], random: Random): ClueMove {
  try {
    return decide(view, legalMoves, random);
  } catch (error) {
    // A case too hard to count at once still gets a sound move, from the casual bot.
    if (error instanceof CaseError) return casual.choose(view, legalMoves, random);
    throw error;
  }
}

export const expert: Strategy<ClueTypes> = { choose };
