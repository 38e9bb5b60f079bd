import { FULL_TRACK, ICONS, KINDS } from '../rules/cards.js';
import type { BakerStreetView as View, HeldView } from '../rules/view.js';
import { cardsPlayed } from './card-counting.js';
import { ANY_CARD, placeOf, setOf, setTold, type Card, type CardSet } from './card-sets.js';

export interface Slot {
  /** `null` in the viewer's own hand. */
  card: Card | null;
  told: CardSet;
}

export interface Hand {
  slots: readonly Slot[];
  /** How many times over its holder's cards count on the track. */
  factor: number;
  /** The shares of its holder's turns that were Assists, and plays with no public reason. */
  assists: number;
  guesses: number;
}

export interface OpenLead {
  /** Its place in `KINDS`. */
  kind: number;
  icon: number;
  short: number;
  under: number;
}

/** What one seat knows, in a form that is quick to change and to evaluate. */
export interface Position {
  /** In the order of their turns after the viewer's. */
  partners: readonly Hand[];
  own: Hand;
  /** The cards in the viewer's hand or in the deck. */
  unseen: CardSet;
  leads: readonly OpenLead[];
  /** What the track lacks of 20. */
  gap: number;
  holmes: number;
  room: number;
  deck: number;
  /** How far short of its need a Lead can be confirmed at this table. */
  slack: number;
}

const ACTIONS = ['assist', 'investigate', 'eliminate', 'confirm', 'pursue'];

function handOf({ hands, characters, log, seat: viewer }: View, seat: number): Hand {
  const turns = log.filter((entry) => entry.seat === seat && ACTIONS.includes(entry.type));
  const assists = turns.filter(({ type }) => type === 'assist');
  const guesses = turns.filter((entry) => 'card' in entry && 'grounds' in entry && !entry.grounds);
  const shareOf = ({ length }: unknown[]): number =>
    seat === viewer ? 0 : length / (turns.length + 1);
  return {
    slots: (hands[seat] as HeldView[]).map((held) => ({
      card: held.card && placeOf(held.card),
      told: setTold(held),
    })),
    factor: characters[seat] === 'gregson' ? 2 : 1,
    assists: shareOf(assists),
    guesses: shareOf(guesses),
  };
}

export function positionOf(view: View): Position {
  const { hands, piles, characters, track, holmes, room, deck } = view;
  const seat = view.seat as number;
  const held = hands.flat().flatMap(({ card }) => card ?? []);
  return {
    partners: hands.slice(1).map((_, wait) => handOf(view, (seat + 1 + wait) % hands.length)),
    own: handOf(view, seat),
    unseen: ANY_CARD & ~setOf([...cardsPlayed(view), ...held]),
    leads: KINDS.flatMap((name, kind) => {
      const { lead, confirmed, need, evidence, under } = piles[name];
      if (!lead || confirmed) return [];
      return { kind, icon: ICONS.indexOf(lead.icon), short: need - evidence, under };
    }),
    gap: FULL_TRACK - track,
    holmes,
    room,
    deck,
    slack: Number(characters.includes('morstan')),
  };
}

export function cardsHeld({ slots }: Hand): CardSet {
  return slots.reduce((set, { card }) => (card === null ? set : set | (1 << card)), 0);
}
