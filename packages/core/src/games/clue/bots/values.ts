import { rankInSteps, type RankedSuggestion } from '../../../deduction/index.js';
import type { Work } from '../../../engine/index.js';
import { PASSAGES, type Place } from '../rules/board.js';
import { CATEGORIES, type Room, type Suspect } from '../rules/cards.js';
import type { ClueMove } from '../rules/moves.js';
import type { ClueView } from '../rules/view.js';
import { hunchOf, WORK_LIMIT, type Odds } from './hunch.js';
import { routesBy } from './routes.js';

// Values are in bits of the hunch's doubt about the envelope.

/** What a bit is worth if it only removes doubt that the hunch does not have. */
const KNOWN_BIT = 0.05;
/** The value of proving that a likely room is the envelope's. */
const PROVING_ROOM = 1;
/** Rooms are compared on fewer deals than suggestions are. */
const DRAWS = { travel: 200, suggestions: 400 };

/** What the expert thinks of each way to go, and of each suggestion where it stands. */
export interface Values {
  travel(): Work<(move: ClueMove) => number>;
  suggestions(): Work<Map<string[], number>>;
}

export function* valuesFor(view: ClueView, known: Odds): Work<Values> {
  const asker = `${view.seat}`;
  const hunch = yield* hunchOf(view, known);
  const guess = hunch.chanceOf;
  const here = view.pawns[view.suspects[view.turn] as Suspect] as Place;
  const valueOfProving = (room: string): number =>
    known.chanceOf(room) < 1 ? PROVING_ROOM * guess(room) : 0;

  function* rank(
    among: Record<string, readonly string[]>,
    draws: number,
  ): Work<RankedSuggestion[]> {
    const options = { ...WORK_LIMIT, draws };
    const guessed = yield* rankInSteps(hunch.caseFile, asker, among, options);
    const bitsOf = new Map(guessed.map(({ cards, bits }) => [`${cards}`, bits]));
    const ranked = yield* rankInSteps(known.caseFile, asker, among, options);
    return ranked.map(({ cards, bits }) => ({
      cards,
      bits: KNOWN_BIT * bits + (1 - KNOWN_BIT) * (bitsOf.get(`${cards}`) ?? bits),
    }));
  }

  function valueOfSuggesting({ cards, bits }: RankedSuggestion): number {
    const undisproved = cards.reduce((all, card) => all * (guess(card) + guess(card, asker)), 1);
    return bits + undisproved * valueOfProving(here as Room);
  }

  /** Enough to compare rooms by: the likeliest card of a kind, and one that nobody else can show. */
  function shortlist(cards: readonly string[]): string[] {
    const likeliest = cards.toSorted((one, other) => guess(other) - guess(one)).slice(0, 1);
    return [...likeliest, ...cards.filter((card) => guess(card, asker) === 1).slice(0, 1)];
  }

  return {
    *travel() {
      const among = {
        suspect: shortlist(CATEGORIES.suspect),
        weapon: shortlist(CATEGORIES.weapon),
      };
      const values = new Map<unknown, number>();
      for (const { cards, bits } of yield* rank(among, DRAWS.travel))
        values.set(cards[2], Math.max(values.get(cards[2]) ?? 0, bits));
      const routes = routesBy((room) => (values.get(room) ?? 0) + valueOfProving(room));
      return (move) => {
        if (move.type === 'move') return routes.arriving(move.to);
        if (move.type === 'roll') return routes.rolling(here);
        if (move.type === 'takePassage') return routes.entering(PASSAGES[here as Room] as Room);
        return move.type === 'suggest' ? routes.entering(here as Room) : -1;
      };
    },
    *suggestions() {
      const ranked = yield* rank({ room: [here as Room] }, DRAWS.suggestions);
      return new Map(ranked.map((each) => [each.cards, valueOfSuggesting(each)]));
    },
  };
}
