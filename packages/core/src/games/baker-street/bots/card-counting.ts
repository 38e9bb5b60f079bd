import { inferHand } from '../analysis/hand-inference.js';
import { isSame, KINDS, type Evidence } from '../rules/cards.js';
import type { BakerStreetView as View } from '../rules/view.js';

/** The cards face down on confirmed Leads, read from the log. */
function cardsFaceDown({ log, piles }: View): Evidence[] {
  return KINDS.filter((kind) => piles[kind].confirmed).flatMap((kind) => {
    let cards: Evidence[] = [];
    for (const entry of log) {
      if (!('lead' in entry) || entry.lead.kind !== kind) continue;
      if (entry.type === 'dead') cards = [];
      if (entry.type === 'investigate') cards.push(entry.card);
      if (entry.type === 'exchange')
        cards = cards.map((card) => (isSame(card, entry.played) ? entry.eliminated : card));
    }
    return cards;
  });
}

/** Every card that is neither in a hand nor in the deck. */
export function cardsPlayed(view: View): Evidence[] {
  return [
    ...cardsFaceDown(view),
    ...view.eliminated.map(({ card }) => card),
    ...KINDS.flatMap((kind) => view.piles[kind].cards),
  ];
}

/** What each of the viewer's own cards may be. */
export function ownCandidates(view: View): Evidence[][] {
  const eliminated = cardsPlayed(view).map((card) => ({ card, worth: 0 }));
  return inferHand({ ...view, eliminated }).map(({ cards }) => cards);
}
