import type { Strategy } from '../../../engine/index.js';
import { FULL_TRACK, KINDS, leadsOf, type Evidence, type Kind } from '../rules/cards.js';
import {
  countCards,
  easeAsTold,
  easeInHand,
  easeOnLead,
  withEase,
  type Count,
} from './card-counting.js';
import type { BakerStreetTypes } from '../rules/definition.js';
import type { BakerStreetMove as Move } from '../rules/moves.js';
import { costOfAssist } from '../analysis/hand-inference.js';
import { placeOf, prospectsOf, type OpenLead, type Picture } from './evaluate.js';
import { bestSafeMove, mean } from './safe-moves.js';
import { afterAssist, costOfImpossible, isAbout, shortfall, worthOf } from '../rules/scoring.js';
import { characterInTurn, type Eliminated } from '../rules/state.js';
import type { BakerStreetView as View, HeldView } from '../rules/view.js';
import { WEIGHTS } from './weights.js';

/** Toby's and Mrs. Hudson's powers never run out, so a long game makes them ever less welcome. */
const restlessness = ({ step }: View): number => (step / 70) ** 4;

/** Gives the prospects after a move, averaged over what the expert cannot see. */
function foresight(
  view: View,
  { picture: now, own, hidden, inDeck }: Count,
): (move: Move) => number {
  const character = characterInTurn(view);
  const openLead = (kind: Kind): OpenLead => now.leads[KINDS.indexOf(kind)] as OpenLead;
  const withLead = (picture: Picture, kind: Kind, open: OpenLead | null): Picture => ({
    ...picture,
    leads: picture.leads.with(KINDS.indexOf(kind), open),
  });
  const played = (card: Evidence, kind?: Kind): Picture => ({
    ...withEase(now, card, kind ? easeOnLead(view.piles[kind]) : [0, 0]),
    deck: Math.max(0, now.deck - 1),
  });
  const known = (picture: Picture, card: Evidence): Picture =>
    withEase(picture, card, easeInHand(card, [card]));

  function afterDeath(kind: Kind): number {
    const { cards, under, next, lead: dying } = view.piles[kind];
    if (!under) return 0;
    const picture = {
      ...cards.reduce((each, card) => withEase(each, card, inDeck), now),
      holmes: now.holmes - costOfImpossible(now.room, 'lead', character),
      room: now.room - Number(character !== 'wiggins'),
      deck: now.deck + cards.length,
    };
    const others = leadsOf(kind).filter((lead) => placeOf(lead) !== placeOf(dying as Evidence));
    return mean(next.length ? next.slice(0, 1) : others, (lead) =>
      prospectsOf(
        withLead(picture, kind, { lead, short: lead.value, under: under - 1 }),
        WEIGHTS.pursue,
      ),
    );
  }
  const deaths: Partial<Record<Kind, number>> = {};
  const ifDead = (kind: Kind): number => (deaths[kind] ??= afterDeath(kind));

  function ifHolding(picture: Picture, kind: Kind, cards: readonly Evidence[]): number {
    const open = openLead(kind);
    const short = shortfall(open.lead, cards);
    // A Lead is better pursued than killed with a card that was of use in the hand.
    if (short < 0) return 0.99 * ifDead(kind);
    return prospectsOf(
      withLead(picture, kind, { ...open, short }),
      short > open.short ? WEIGHTS.otherIcon : 0,
    );
  }

  function ifEliminated(card: Evidence): number {
    return prospectsOf(
      {
        ...played(card),
        track: now.track + worthOf(card, character),
        room: now.room - 1,
        holmes: now.holmes - costOfImpossible(now.room, 'evidence', character),
      },
      WEIGHTS.eliminate,
    );
  }

  // The same card may be in several slots, and is weighed once for each place that it could go.
  const weighed = new Map<string, number>();
  const ifPlayed = (slot: number, kind?: Kind): number =>
    mean(own[slot] as Evidence[], (card) => {
      const key = `${placeOf(card)}${kind}`;
      const prospects =
        weighed.get(key) ??
        (kind
          ? ifHolding(played(card, kind), kind, [...view.piles[kind].cards, card])
          : ifEliminated(card));
      weighed.set(key, prospects);
      return prospects;
    });
  const ifDrawn = (card: Evidence): number => prospectsOf(known(now, card));

  return (move) => {
    switch (move.type) {
      case 'assist': {
        let picture = { ...now, holmes: now.holmes - costOfAssist(view) };
        for (const held of view.hands[move.to] as HeldView[]) {
          const card = held.card as Evidence;
          const told = afterAssist(held, move, isAbout(card, move));
          picture = withEase(picture, card, easeAsTold(card, told, hidden[move.to] as Evidence[]));
        }
        return prospectsOf(picture, WEIGHTS.assist);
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
        const picture = cards.reduce((each, card) => withEase(each, card, [0, 0]), now);
        return prospectsOf({ ...withLead(picture, move.lead, null), holmes });
      }
      case 'distract':
        return prospectsOf({ ...now, holmes: now.holmes + 1 }, -WEIGHTS.holmes / 2);
      case 'foresee':
        return prospectsOf(now, 0.3);
      case 'sniff':
        return prospectsOf(now, 0.1 - restlessness(view));
      case 'recover': {
        const { card, worth } = view.eliminated[move.eliminated] as Eliminated;
        const undone = { track: now.track - worth, room: now.room + 1, deck: now.deck + 1 };
        const picture = { ...withEase(now, card, inDeck), ...undone };
        return prospectsOf(picture, -restlessness(view));
      }
      case 'exchange': {
        const { card, worth } = view.eliminated[move.eliminated] as Eliminated;
        const { cards } = view.piles[move.lead];
        const track = now.track - worth + (cards[move.played] as Evidence).value;
        return ifHolding({ ...now, track }, move.lead, cards.with(move.played, card));
      }
      case 'trade': {
        const taken = known(now, view.hands[move.to]?.[move.theirSlot]?.card as Evidence);
        return prospectsOf(taken, (own[move.slot] as Evidence[]).length / 100 - 0.3);
      }
      case 'pick':
        return ifDrawn(view.offered[move.card] as Evidence);
      case 'leave':
        return ifDrawn(view.offered[0] as Evidence);
      case 'bury':
        return mean(hidden[view.turn] as Evidence[], ifDrawn);
      default:
        return prospectsOf(now);
    }
  };
}

/** Counts the cards, weighs every plan that is left after each move, and takes the best move. */
export const expert: Strategy<BakerStreetTypes> = {
  choose: (view, moves) => bestSafeMove(view, moves, foresight(view, countCards(view))),
};
