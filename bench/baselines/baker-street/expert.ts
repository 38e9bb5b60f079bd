import type { Strategy } from '../../../packages/core/src/engine/index.js';
import {
  FULL_TRACK,
  KINDS,
  leadsOf,
  type Evidence,
  type Kind,
} from '../../../packages/core/src/games/baker-street/rules/cards.js';
import {
  countCards,
  easeAsTold,
  easeInHand,
  easeOnLead,
  withEase,
  type CardCount,
} from './card-counting.js';
import type { BakerStreetTypes } from '../../../packages/core/src/games/baker-street/rules/definition.js';
import type { BakerStreetMove as Move } from '../../../packages/core/src/games/baker-street/rules/moves.js';
import { costOfAssist } from '../../../packages/core/src/games/baker-street/analysis/hand-inference.js';
import { placeOf, evaluate, type OpenLead, type Estimate } from './evaluate.js';
import { bestSafeMove, mean } from './safe-moves.js';
import {
  afterAssist,
  costOfImpossible,
  isAbout,
  shortfall,
  trackValueOf,
} from '../../../packages/core/src/games/baker-street/rules/scoring.js';
import {
  characterInTurn,
  type Eliminated,
} from '../../../packages/core/src/games/baker-street/rules/state.js';
import type {
  BakerStreetView as View,
  HeldView,
} from '../../../packages/core/src/games/baker-street/rules/view.js';
import { WEIGHTS } from './weights.js';

/** Toby's and Mrs. Hudson's powers never run out, so a growing penalty stops the expert stalling. */
const stallingPenalty = ({ step }: View): number => (step / 70) ** 4;

/** Scores the position after a move, averaged over what the expert cannot see. */
export function moveScorer(
  view: View,
  { estimate: now, own, hidden, inDeck }: CardCount,
): (move: Move) => number {
  const character = characterInTurn(view);
  const openLead = (kind: Kind): OpenLead => now.leads[KINDS.indexOf(kind)] as OpenLead;
  const withLead = (estimate: Estimate, kind: Kind, open: OpenLead | null): Estimate => ({
    ...estimate,
    leads: estimate.leads.with(KINDS.indexOf(kind), open),
  });
  const played = (card: Evidence, kind?: Kind): Estimate => ({
    ...withEase(now, card, kind ? easeOnLead(view.piles[kind]) : [0, 0]),
    deck: Math.max(0, now.deck - 1),
  });
  const known = (estimate: Estimate, card: Evidence): Estimate =>
    withEase(estimate, card, easeInHand(card, [card]));

  function afterDeath(kind: Kind): number {
    const { cards, under, next, lead: dying } = view.piles[kind];
    if (!under) return 0;
    const estimate = {
      ...cards.reduce((each, card) => withEase(each, card, inDeck), now),
      holmes: now.holmes - costOfImpossible(now.room, 'lead', character),
      room: now.room - Number(character !== 'wiggins'),
      deck: now.deck + cards.length,
    };
    const others = leadsOf(kind).filter((lead) => placeOf(lead) !== placeOf(dying as Evidence));
    return mean(next.length ? next.slice(0, 1) : others, (lead) =>
      evaluate(
        withLead(estimate, kind, { lead, short: lead.value, under: under - 1 }),
        WEIGHTS.pursue,
      ),
    );
  }
  const deaths: Partial<Record<Kind, number>> = {};
  const ifDead = (kind: Kind): number => (deaths[kind] ??= afterDeath(kind));

  function ifHolding(estimate: Estimate, kind: Kind, cards: readonly Evidence[]): number {
    const open = openLead(kind);
    const short = shortfall(open.lead, cards);
    // A Lead is better pursued than killed with a card that was of use in the hand.
    if (short < 0) return 0.99 * ifDead(kind);
    return evaluate(
      withLead(estimate, kind, { ...open, short }),
      short > open.short ? WEIGHTS.otherIcon : 0,
    );
  }

  function ifEliminated(card: Evidence): number {
    return evaluate(
      {
        ...played(card),
        track: now.track + trackValueOf(card, character),
        room: now.room - 1,
        holmes: now.holmes - costOfImpossible(now.room, 'evidence', character),
      },
      WEIGHTS.eliminate,
    );
  }

  // The same card may be in several slots, and is weighed once for each place that it could go.
  const scores = new Map<string, number>();
  const ifPlayed = (slot: number, kind?: Kind): number =>
    mean(own[slot] as Evidence[], (card) => {
      const key = `${placeOf(card)}${kind}`;
      const score =
        scores.get(key) ??
        (kind
          ? ifHolding(played(card, kind), kind, [...view.piles[kind].cards, card])
          : ifEliminated(card));
      scores.set(key, score);
      return score;
    });
  const ifDrawn = (card: Evidence): number => evaluate(known(now, card));

  return (move) => {
    switch (move.type) {
      case 'assist': {
        let estimate = { ...now, holmes: now.holmes - costOfAssist(view) };
        for (const held of view.hands[move.to] as HeldView[]) {
          const card = held.card as Evidence;
          const told = afterAssist(held, move, isAbout(card, move));
          estimate = withEase(
            estimate,
            card,
            easeAsTold(card, told, hidden[move.to] as Evidence[]),
          );
        }
        return evaluate(estimate, WEIGHTS.assist);
      }
      case 'investigate':
        return ifPlayed(move.slot, move.lead);
      case 'eliminate':
        return ifPlayed(move.slot);
      case 'pursue':
        return ifDead(move.lead);
      case 'confirm': {
        if (now.track < FULL_TRACK && now.leads.filter(Boolean).length === 1) return 0;
        const holmes = now.holmes + (character === 'baynes' ? 2 : 1);
        const { cards } = view.piles[move.lead];
        const estimate = cards.reduce((each, card) => withEase(each, card, [0, 0]), now);
        return evaluate({ ...withLead(estimate, move.lead, null), holmes });
      }
      case 'distract':
        return evaluate({ ...now, holmes: now.holmes + 1 }, -WEIGHTS.holmes / 2);
      case 'foresee':
        return evaluate(now, 0.3);
      case 'sniff':
        return evaluate(now, 0.1 - stallingPenalty(view));
      case 'recover': {
        const { card, worth } = view.eliminated[move.eliminated] as Eliminated;
        const undone = { track: now.track - worth, room: now.room + 1, deck: now.deck + 1 };
        const estimate = { ...withEase(now, card, inDeck), ...undone };
        return evaluate(estimate, -stallingPenalty(view));
      }
      case 'exchange': {
        const { card, worth } = view.eliminated[move.eliminated] as Eliminated;
        const { cards } = view.piles[move.lead];
        const track = now.track - worth + (cards[move.played] as Evidence).value;
        return ifHolding({ ...now, track }, move.lead, cards.with(move.played, card));
      }
      case 'trade': {
        const taken = known(now, view.hands[move.to]?.[move.theirSlot]?.card as Evidence);
        return evaluate(taken, (own[move.slot] as Evidence[]).length / 100 - 0.3);
      }
      case 'pick':
        return ifDrawn(view.offered[move.card] as Evidence);
      case 'leave':
        return ifDrawn(view.offered[0] as Evidence);
      case 'bury':
        return mean(hidden[view.turn] as Evidence[], ifDrawn);
      default:
        return evaluate(now);
    }
  };
}

/** Counts the cards, weighs every plan that is left after each move, and takes the best move. */
export const expert: Strategy<BakerStreetTypes> = {
  choose: (view, moves) => bestSafeMove(view, moves, moveScorer(view, countCards(view))),
};
