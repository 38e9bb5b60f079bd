import { power, type Work } from '../../../engine/index.js';
import { costOfAssist } from '../analysis/hand-inference.js';
import { FURTHEST_HOLMES, ICONS, isSame, KINDS, leadsOf } from '../rules/cards.js';
import type { Evidence, Kind, Lead } from '../rules/cards.js';
import { handSize } from '../rules/characters.js';
import type { BakerStreetMove as Move } from '../rules/moves.js';
import { costOfImpossible, shortfall } from '../rules/scoring.js';
import { characterInTurn, type Eliminated } from '../rules/state.js';
import type { BakerStreetView as View } from '../rules/view.js';
import { ownBeliefs, type Belief } from './beliefs.js';
import { ANY_CARD, cardsIn, iconOf, placeOf, setNamed, setOf, valueOf } from './card-sets.js';
import type { Card, CardSet } from './card-sets.js';
import { evaluate } from './evaluate.js';
import { evenly, expectationOf } from './expectation.js';
import { positionOf, type Hand, type OpenLead, type Position, type Slot } from './position.js';

/** A Lead is better pursued than killed with a card that was of use in the hand. */
const KILLED_BY_CARD = 0.98;
/** A person expects a met Lead to be confirmed, so the expert waits only for a clear gain. */
const CONFIRMED = 1.01;

/** Toby's and Mrs. Hudson's powers never run out, so a growing penalty stops the expert stalling. */
const stallingPenalty = ({ step }: View): number => power(step / 150, 4);

function withOwn(position: Position, slots: readonly Slot[]): Position {
  return { ...position, own: { ...position.own, slots } };
}

function withPartner(position: Position, at: number, slots: readonly Slot[]): Position {
  const { partners } = position;
  return { ...position, partners: partners.with(at, { ...(partners[at] as Hand), slots }) };
}

function withLead(position: Position, kind: Kind, change: Partial<OpenLead>): Position {
  const leads = position.leads.map((lead) =>
    KINDS[lead.kind] === kind ? { ...lead, ...change } : lead,
  );
  return { ...position, leads };
}

function withInDeck(position: Position, cards: readonly Evidence[]): Position {
  const { unseen, deck } = position;
  return { ...position, unseen: unseen | setOf(cards), deck: deck + cards.length };
}

/** The Leads that may lie under a pile's top one. */
function nextLeads({ piles, log }: View, kind: Kind): Lead[] {
  const { lead, next } = piles[kind];
  if (next.length) return next.slice(0, 1);
  const dead = log.flatMap((entry) => (entry.type === 'dead' ? entry.lead : []));
  return leadsOf(kind).filter(
    (each) => ![lead as Lead, ...dead].some((gone) => isSame(each, gone)),
  );
}

/**
 * Scores a move by the chance of winning after it, averaged over what the viewer cannot see.
 * A score that is far below `rival` is only a rough one.
 */
export function moveScorer(view: View): (move: Move, rival?: number) => Work<number> {
  const now = positionOf(view);
  const beliefs = ownBeliefs(now);
  const [seat, players] = [view.seat as number, view.hands.length];
  const character = characterInTurn(view);
  const fullHand = handSize(players, view.characters[seat]);
  const partnerAt = (to: number): number => (to - seat - 1 + players) % players;
  const slotsOf = (at: number): readonly Slot[] => (now.partners[at] as Hand).slots;

  function* afterDrawing(position: Position): Work<number> {
    const { own, deck } = position;
    const count = Math.min(deck, fullHand - own.slots.length);
    const drawn = Array<Slot>(count).fill({ card: null, told: ANY_CARD });
    yield;
    return evaluate(withOwn({ ...position, deck: deck - count }, [...own.slots, ...drawn]));
  }

  const scores = new Map<string, number>();
  function* once(key: string, work: Work<number>): Work<number> {
    const score = scores.get(key) ?? (yield* work);
    scores.set(key, score);
    return score;
  }

  function* ifDead(kind: Kind, rival: number): Work<number> {
    const { cards, under } = view.piles[kind];
    if (!under) return 0;
    const position = {
      ...withInDeck(now, cards),
      holmes: now.holmes - costOfImpossible(now.room, 'lead', character),
      room: now.room - Number(character !== 'wiggins'),
    };
    return yield* expectationOf(evenly(nextLeads(view, kind)), rival, ({ icon, value }) =>
      afterDrawing(
        withLead(position, kind, { icon: ICONS.indexOf(icon), short: value, under: under - 1 }),
      ),
    );
  }

  function* ifShort(position: Position, kind: Kind, short: number, rival: number): Work<number> {
    return short < 0
      ? KILLED_BY_CARD * (yield* once(kind, ifDead(kind, rival)))
      : yield* afterDrawing(withLead(position, kind, { short }));
  }

  function ifPlayed(slot: number, rival: number, kind?: Kind): Work<number> {
    const belief = beliefs[slot] as Belief;
    const lead = now.leads.find((each) => KINDS[each.kind] === kind);
    const emptied = withOwn(now, now.own.slots.toSpliced(slot, 1));
    const work = expectationOf(belief, rival, (card) => {
      const played = { ...emptied, unseen: now.unseen & ~(1 << card) };
      if (kind && lead) {
        const change = iconOf(card) === lead.icon ? -valueOf(card) : valueOf(card);
        return ifShort(played, kind, lead.short + change, rival);
      }
      return afterDrawing({
        ...played,
        gap: now.gap - now.own.factor * valueOf(card),
        room: now.room - 1,
        holmes: now.holmes - costOfImpossible(now.room, 'evidence', character),
      });
    });
    // Slots that may be the same cards have the same score.
    return once(`${belief.set} ${kind}`, work);
  }

  function ifTold(at: number, named: CardSet): Work<number> {
    const slots = slotsOf(at).map(({ card, told }) => ({
      card,
      told: told & ((named >> (card as Card)) & 1 ? named : ~named),
    }));
    return afterDrawing({
      ...withPartner(now, at, slots),
      holmes: now.holmes - costOfAssist(view),
    });
  }

  function ifTraded(slot: number, at: number, theirSlot: number, rival: number): Work<number> {
    const taken = 1 << (slotsOf(at)[theirSlot]?.card as Card);
    const position = withOwn(now, now.own.slots.with(slot, { card: null, told: taken }));
    const belief = beliefs[slot] as Belief;
    const work = expectationOf(belief, rival, (card) =>
      afterDrawing({
        ...withPartner(position, at, slotsOf(at).with(theirSlot, { card, told: 1 << card })),
        unseen: (now.unseen | taken) & ~(1 << card),
      }),
    );
    return once(`${belief.set} for ${taken}`, work);
  }

  /** The next seat is Blackwell for his picker, and the likeliest to draw after Toby. */
  function ifNextDraws(card: Card): Work<number> {
    const position = withPartner(now, 0, [...slotsOf(0), { card, told: ANY_CARD }]);
    return afterDrawing({ ...position, unseen: now.unseen & ~(1 << card), deck: now.deck - 1 });
  }

  return function* (move, rival = 0) {
    switch (move.type) {
      case 'assist':
        return yield* ifTold(partnerAt(move.to), setNamed(move));
      case 'investigate':
        return yield* ifPlayed(move.slot, rival, move.lead);
      case 'eliminate':
        return yield* ifPlayed(move.slot, rival);
      case 'pursue':
        return yield* once(move.lead, ifDead(move.lead, rival));
      case 'confirm': {
        const leads = now.leads.filter(({ kind }) => KINDS[kind] !== move.lead);
        const holmes = Math.min(FURTHEST_HOLMES, now.holmes + (character === 'baynes' ? 2 : 1));
        return CONFIRMED * (yield* afterDrawing({ ...now, leads, holmes }));
      }
      case 'distract':
        // Only half of the step is a gain, as she could also take it later.
        return yield* afterDrawing({ ...now, holmes: now.holmes + 0.5 });
      case 'sniff':
        return (yield* afterDrawing(now)) - stallingPenalty(view);
      case 'recover': {
        const { card, worth } = view.eliminated[move.eliminated] as Eliminated;
        const position = { ...withInDeck(now, [card]), gap: now.gap + worth, room: now.room + 1 };
        return (yield* afterDrawing(position)) - stallingPenalty(view);
      }
      case 'exchange': {
        const { card, worth } = view.eliminated[move.eliminated] as Eliminated;
        const { lead, cards } = view.piles[move.lead];
        const gap = now.gap + worth - (cards[move.played] as Evidence).value;
        const short = shortfall(lead as Lead, cards.with(move.played, card));
        return yield* ifShort({ ...now, gap }, move.lead, short, rival);
      }
      case 'trade':
        return yield* ifTraded(move.slot, partnerAt(move.to), move.theirSlot, rival);
      case 'pick':
        return yield* ifNextDraws(placeOf(view.offered[move.card] as Evidence));
      case 'leave':
        return yield* ifNextDraws(placeOf(view.offered[0] as Evidence));
      case 'bury': {
        const placed = beliefs.reduce(
          (all, { set, cards }) => (cards.length > 1 ? all : all | set),
          0,
        );
        return yield* expectationOf(evenly(cardsIn(now.unseen & ~placed)), rival, ifNextDraws);
      }
      default:
        return yield* afterDrawing(now);
    }
  };
}
