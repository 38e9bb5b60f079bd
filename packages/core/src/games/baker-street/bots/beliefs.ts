/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
import { ANY_CARD, cardsIn, sizeOf, type Card, type CardSet } from './card-sets.js';
import { cardsHeld, type Hand, type Position } from './position.js';
import { filled, type Vector } from './vectors.js';

/** What a card may be to its holder. Nothing is read into an Assist beyond what it says. */
export interface Belief {
  set: CardSet;
  cards: Card[];
  /** One for each of `cards`. */
  chances: number[];
}

/** By card, the belief of one who sees it. */
export const CERTAIN = cardsIn(ANY_CARD).map((card): Belief => ({
  set: 1 << card,
  cards: [card],
  chances: [1],
}));

function beliefOf(set: CardSet, weights: Vector): Belief {
  const cards = cardsIn(set);
  const total = cards.reduce((sum, card) => sum + weights[card]!, 0);
  return { set, cards, chances: cards.map((card) => weights[card]! / total) };
}

function certainAmong(sets: readonly CardSet[]): CardSet {
  return sets.reduce((all, set) => (set & (set - 1) ? all : all | set), 0);
}

/** A card that another slot may well be is less likely in this one. */
export function ownBeliefs({ own, unseen }: Position): Belief[] {
  let sets = own.slots.map(({ told }) => told & unseen);
  for (let pass = 0; pass < 2; pass++) {
    const certain = certainAmong(sets);
    sets = sets.map((set) => set & ~certain || set);
  }
  const weights = filled(1);
  for (const set of sets) {
    const elsewhere = 1 - 1 / (sizeOf(set) + 0.01);
    for (const card of cardsIn(set)) weights[card]! *= elsewhere;
  }
  return sets.map((set) => beliefOf(set, weights));
}

/** By card, the chance that it is not in the viewer's hand. */
export function chancesNotOwn(own: readonly Belief[]): Vector {
  const notOwn = filled(1);
  for (const { cards, chances } of own)
    cards.forEach((card, at) => (notOwn[card] = Math.max(0, notOwn[card]! - chances[at]!)));
  return notOwn;
}

/** A partner sees the viewer's hand, and so rules out whatever is in it. */
export function partnerBeliefs(
  hand: Hand,
  unseen: CardSet,
  own: readonly Belief[],
  notOwn: Vector,
): Belief[] {
  const placed = certainAmong([
    ...own.map(({ set }) => set),
    ...hand.slots.map(({ told }) => told),
  ]);
  const hidden = (cardsHeld(hand) | unseen) & ~placed;
  return hand.slots.map(({ card, told }) => beliefOf((told & hidden) | (1 << card!), notOwn));
}
