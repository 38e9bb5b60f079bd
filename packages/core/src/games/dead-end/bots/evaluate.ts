import { best } from '../../../engine/index.js';
import { trapAt, type Square } from '../rules/board.js';
import { springs, type Heir, type Trap, type TrapCard } from '../rules/cards.js';
import { stepsToDoor } from '../rules/movement.js';
import type { DeadEndView } from '../rules/view.js';
import { clockOf } from './card-counting.js';
import { claimOf } from './network.js';
import { coverOf, describer, LUCKY_DRAW, situationOf, successorsOf } from './situation.js';
import type { Situation } from './situation.js';

/** More than any two other moves can gain together. */
const CERTAIN = 1000;
/** For any heir but the favourite. Without it experts put off the traps, and their games drag. */
const DRAW_BONUS = 1.5;

/** What each choice gains for one seat, from its view, in hundredths of a win. */
export interface Evaluator {
  /** How much likelier the favourite is to be the seat's own than an heir picked at random. */
  portrait: number;
  /** Springing the trap under an heir with a card from the hand. */
  spring(heir: Heir, card: TrapCard): number;
  /** Drawing for an heir on a trap, and then springing it if that is possible and wise. */
  draw(heir: Heir, square: Square): number;
  walk(heir: Heir, to: Square): number;
}

/** Remembers what a function gave for each key. */
function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Of the cards that spring a trap, the one whose loss leaves most traps covered. */
export function cardToSpend(hand: readonly TrapCard[], trap: Trap): TrapCard | undefined {
  const breadth = (cards: readonly TrapCard[]): number => coverOf(cards).filter(Boolean).length;
  return best(
    hand.filter((card) => springs(card, trap)),
    (card) => 10 * breadth(hand.toSpliced(hand.indexOf(card), 1)) - breadth([card]),
  )[0];
}

export function evaluatorFor(view: DeadEndView): Evaluator {
  const { favourite, pawns, hand } = view;
  const now = situationOf(view);
  const { arrival } = clockOf(view);
  const mine = (heir: Heir): number => now.ownerOdds[heir][view.seat as number] as number;

  /** Gives the chance to win with one heir changed, which costs one run of the network. */
  function chancesIn(
    situation: Situation,
  ): (heir: Heir, square: Square, isFavourite?: boolean) => number {
    const describe = describer(situation, favourite);
    const claims = new Map<Heir, number>();
    let [ours, all] = [0, 0];
    for (const heir of situation.living) {
      const claim = claimOf(describe(heir, pawns[heir] as Square));
      claims.set(heir, claim);
      ours += mine(heir) * claim;
      all += claim;
    }
    return (heir, square, isFavourite) => {
      const change = claimOf(describe(heir, square, isFavourite)) - (claims.get(heir) as number);
      return (100 * (ours + mine(heir) * change)) / (all + change);
    };
  }

  function chanceWithout(fallen: Heir, before: Situation): number {
    const situation = { ...before, living: before.living.filter((heir) => heir !== fallen) };
    const chance = chancesIn(situation);
    const next = fallen === favourite ? successorsOf(situation, favourite) : [favourite];
    const sum = next.reduce((total, heir) => total + chance(heir, pawns[heir] as Square, true), 0);
    return sum / next.length;
  }

  const chanceNow = chancesIn(now);
  const start = chanceNow(favourite, pawns[favourite] as Square);
  const later = { ...now, drawsLeft: Math.max(0, now.drawsLeft - 1) };
  const chanceWithCard = chancesIn({
    ...later,
    cards: now.cards + 1,
    cover: now.cover.map((chance) => chance + (1 - chance) * LUCKY_DRAW),
  });
  // It never knocks off an heir that it knows for its own.
  const isOwn = (heir: Heir): boolean => view.owners[heir] === view.seat;
  const afterLuckyDraw = remembered((heir: Heir) => (isOwn(heir) ? 0 : chanceWithout(heir, later)));
  const afterSpending = remembered((card: TrapCard) => {
    const cover = coverOf(hand.toSpliced(hand.indexOf(card), 1));
    return remembered((heir: Heir) => chanceWithout(heir, { ...now, cards: now.cards - 1, cover }));
  });
  const cardFor = remembered((trap: Trap) => cardToSpend(hand, trap));

  const spring = (heir: Heir, card: TrapCard): number =>
    isOwn(heir) ? -CERTAIN : afterSpending(card)(heir) - start;

  function draw(heir: Heir, square: Square): number {
    const spared = chanceWithCard(heir, square);
    const goingOn = spared + LUCKY_DRAW * Math.max(0, afterLuckyDraw(heir) - spared);
    const bonus = heir === favourite ? 0 : DRAW_BONUS;
    return arrival * 100 * mine(favourite) + (1 - arrival) * (goingOn + bonus) - start;
  }

  function walk(heir: Heir, to: Square): number {
    if (!stepsToDoor(to))
      return isOwn(heir) ? CERTAIN : mine(heir) ? 100 * mine(heir) - start : -CERTAIN;
    const trap = trapAt(to);
    if (!trap) return chanceNow(heir, to) - start;
    const card = cardFor(trap);
    return Math.max(draw(heir, to), card ? spring(heir, card) : -Infinity);
  }

  const usual = now.living.reduce((sum, heir) => sum + mine(heir), 0) / now.living.length;
  return { portrait: mine(favourite) - usual, spring, draw, walk };
}
