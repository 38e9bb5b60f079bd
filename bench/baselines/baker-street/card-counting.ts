import {
  EVIDENCE,
  FULL_TRACK,
  KINDS,
  type Evidence,
} from '../../../packages/core/src/games/baker-street/rules/cards.js';
import { inferHand } from '../../../packages/core/src/games/baker-street/analysis/hand-inference.js';
import type { Supply } from './plans.js';
import { placeOf, type Estimate } from './evaluate.js';
import { fits, trackValueOf } from '../../../packages/core/src/games/baker-street/rules/scoring.js';
import type { Told } from '../../../packages/core/src/games/baker-street/rules/state.js';
import type {
  BakerStreetView as View,
  PileView,
} from '../../../packages/core/src/games/baker-street/rules/view.js';
import { WEIGHTS } from './weights.js';

/** The ease of getting a card to a Lead, and to the track. */
export type Ease = [toLead: number, toTrack: number];

export interface CardCount {
  estimate: Estimate;
  /** What each of the expert's own cards may be. */
  own: Evidence[][];
  /** For each seat, the cards that its holder cannot place, as far as the expert can tell. */
  hidden: Evidence[][];
  inDeck: Ease;
}

/** The cards face down on confirmed Leads, remembered from the log. */
function cardsFaceDown({ log, piles }: View): Evidence[] {
  return KINDS.filter((kind) => piles[kind].confirmed).flatMap((kind) => {
    let cards: Evidence[] = [];
    for (const entry of log) {
      if (!('lead' in entry) || entry.lead.kind !== kind) continue;
      if (entry.type === 'dead') cards = [];
      if (entry.type === 'investigate') cards.push(entry.card);
      if (entry.type === 'exchange')
        cards = cards.map((c) => (placeOf(c) === placeOf(entry.played) ? entry.eliminated : c));
    }
    return cards;
  });
}

function easeOf(iconDoubt: number, valueDoubt: number, wait = 0): Ease {
  const { toLead, leadIcon, leadValue, toTrack, trackIcon, trackValue } = WEIGHTS;
  return [
    Math.exp(-wait - toLead - leadIcon * iconDoubt - leadValue * valueDoubt),
    Math.exp(-wait - toTrack - trackIcon * iconDoubt - trackValue * valueDoubt),
  ];
}

/** A card is the easier to play, the fewer other things its holder thinks it may be. */
export function easeInHand(card: Evidence, candidates: readonly Evidence[]): Ease {
  let [otherIcon, otherValue] = [0, 0];
  for (const { icon, value } of candidates) {
    if (icon !== card.icon) otherIcon++;
    if (value !== card.value) otherValue++;
  }
  const doubt = (others: number): number => Math.sqrt(others / candidates.length);
  return easeOf(doubt(otherIcon), doubt(otherValue));
}

/** A card on a Lead comes back only if the Lead dies. */
export function easeOnLead({ under }: PileView): Ease {
  return under ? easeOf(1, 1, WEIGHTS.onLead) : [0, 0];
}

export function easeAsTold(card: Evidence, told: Told, hidden: readonly Evidence[]): Ease {
  return easeInHand(
    card,
    hidden.filter((each) => fits(each, told)),
  );
}

export function withEase(estimate: Estimate, card: Evidence, [lead, track]: Ease): Estimate {
  const { toLead, toTrack, worth } = estimate.supply;
  const supply = { toLead: toLead.slice(), toTrack: toTrack.slice(), worth };
  supply.toLead[placeOf(card)] = lead;
  supply.toTrack[placeOf(card)] = track;
  return { ...estimate, supply };
}

export function countCards(view: View): CardCount {
  const { hands, piles, characters, track, holmes, room, deck } = view;
  const seat = view.seat as number;
  const without = (cards: readonly Evidence[], gone: (Evidence | null)[]): Evidence[] => {
    const places = gone.map((card) => card && placeOf(card));
    return cards.filter((card) => !places.includes(placeOf(card)));
  };
  const played = [
    ...cardsFaceDown(view),
    ...view.eliminated.map(({ card }) => card),
    ...KINDS.flatMap((kind) => piles[kind].cards),
  ];
  const eliminated = played.map((card) => ({ card, worth: 0 }));
  const own = inferHand({ ...view, eliminated }).map(({ cards }) => cards);
  const held = hands.map((hand) => hand.flatMap(({ card }) => card ?? []));
  const unseen = without(EVIDENCE, [...played, ...held.flat()]);
  const unplaced = without(unseen, own.filter((cards) => cards.length === 1).flat());
  const hidden = held.map((cards) => [...cards, ...unplaced]);

  const leads = KINDS.map((kind) => {
    const { lead, confirmed, need, evidence, under } = piles[kind];
    return lead && !confirmed ? { lead, short: need - evidence, under } : null;
  });
  // Only a play draws a card, so cards in the deck are harder to reach when few plays are left.
  const toPlay = leads.reduce((sum, open) => sum + (open?.short ?? 0), FULL_TRACK - track);
  const inDeck = easeOf(0.85, 0.9, WEIGHTS.undrawn + (WEIGHTS.deepDeck * deck) / (1 + toPlay / 4));

  const none = (): number[] => EVIDENCE.map(() => 0);
  const supply: Supply = {
    toLead: none(),
    toTrack: none(),
    worth: EVIDENCE.map(({ value }) => value),
  };
  const add = (card: Evidence, [lead, track]: Ease, share = 1): void => {
    (supply.toLead[placeOf(card)] as number) += share * lead;
    (supply.toTrack[placeOf(card)] as number) += share * track;
  };
  hands.forEach((hand, owner) =>
    hand.forEach((told, slot) => {
      const card = told.card ?? (own[slot]?.length === 1 && own[slot][0]);
      if (card) supply.worth[placeOf(card)] = trackValueOf(card, characters[owner] ?? null);
      if (card && owner !== seat) add(card, easeAsTold(card, told, hidden[owner] as Evidence[]));
    }),
  );
  for (const card of unseen) {
    let undrawn = 1;
    for (const cards of own.filter((each) => each.includes(card))) {
      add(card, easeInHand(card, cards), undrawn / cards.length);
      undrawn -= undrawn / cards.length;
    }
    add(card, inDeck, undrawn);
  }
  for (const pile of Object.values(piles))
    for (const card of pile.cards) add(card, easeOnLead(pile));
  const slack = Number(characters.includes('morstan'));
  return { estimate: { supply, leads, track, holmes, room, deck, slack }, own, hidden, inDeck };
}
