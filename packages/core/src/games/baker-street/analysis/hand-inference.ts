import { EVIDENCE, FULL_TRACK, isSame, KINDS, type Evidence, type Kind } from '../rules/cards.js';
import type { BakerStreetMove } from '../rules/moves.js';
import { costOfImpossible, fits, shortfall, trackValueOf } from '../rules/scoring.js';
import { characterInTurn, type Eliminated, type Told } from '../rules/state.js';
import type { BakerStreetView } from '../rules/view.js';

/** Where the viewer can tell that a card is, if not in the slot that they wonder about. */
export type CardLocation = { seat: number } | { lead: Kind } | { impossible: true };

export interface Possibilities {
  /** What the card may be. */
  cards: Evidence[];
  /** The cards that fit what was told of it, but are somewhere else. */
  elsewhere: { card: Evidence; where: CardLocation }[];
}

/** Whether each list can give a different card. */
function canAllDiffer(
  [first, ...rest]: readonly Evidence[][],
  taken: readonly Evidence[],
): boolean {
  return (
    !first || first.some((card) => !taken.includes(card) && canAllDiffer(rest, [...taken, card]))
  );
}

/** Each of the viewer's own cards, from what they were told and all the cards in sight. */
export function inferHand({ hands, piles, eliminated, seat }: BakerStreetView): Possibilities[] {
  if (seat === 'spectator') return [];
  const inSight = [
    ...hands.flatMap((hand, owner) =>
      hand.flatMap(({ card }) => (card && owner !== seat ? { card, where: { seat: owner } } : [])),
    ),
    ...KINDS.flatMap((lead) => piles[lead].cards.map((card) => ({ card, where: { lead } }))),
    ...eliminated.map(({ card }) => ({ card, where: { impossible: true as const } })),
  ];
  const unseen = EVIDENCE.filter((each) => !inSight.some(({ card }) => isSame(card, each)));
  const own: readonly Told[] = hands[seat] ?? [];
  const open = own.map((told) => unseen.filter((card) => fits(card, told)));
  return own.map((told, slot) => {
    // A slot with as many candidates as the hand has cards always has one left, so it is skipped.
    const tight = open.filter((cards, other) => other !== slot && cards.length < own.length);
    const candidates = open[slot] as Evidence[];
    const cards = candidates.filter((card) => canAllDiffer(tight, [card]));
    const inOwnHand = candidates
      .filter((card) => !cards.includes(card))
      .map((card) => ({ card, where: { seat } }));
    return { cards, elsewhere: [...inSight.filter(({ card }) => fits(card, told)), ...inOwnHand] };
  });
}

export type Loss = 'confirmedEarly' | 'overshot' | 'outOfLeads' | 'holmesFirst';

/** The steps that Holmes takes if the seat in turn Assists. */
export function costOfAssist(view: BakerStreetView): number {
  const free = characterInTurn(view) === 'watson' && !view.spent.includes(view.turn);
  return free || view.phase === 'assistingAgain' ? 0 : 1;
}

/** How a move loses at once, whatever the mover's own cards are, or `undefined` if it may not. */
export function certainLoss(view: BakerStreetView, move: BakerStreetMove): Loss | undefined {
  const { piles, holmes, track, room } = view;
  const character = characterInTurn(view);
  const ifHolmesTakes = (steps: number): Loss | undefined =>
    steps >= holmes ? 'holmesFirst' : undefined;
  const ifDead = (kind: Kind): Loss | undefined =>
    piles[kind].under ? ifHolmesTakes(costOfImpossible(room, 'lead', character)) : 'outOfLeads';
  const ifHolding = (kind: Kind, cards: readonly Evidence[]): Loss | undefined => {
    const { lead } = piles[kind];
    return lead && shortfall(lead, cards) < 0 ? ifDead(kind) : undefined;
  };
  const ifEveryCardLoses = (
    slot: number,
    loss: (card: Evidence) => Loss | undefined,
  ): Loss | undefined => {
    const losses = inferHand(view)[slot]?.cards.map(loss);
    return losses?.every(Boolean) ? losses[0] : undefined;
  };

  switch (move.type) {
    case 'assist':
      return ifHolmesTakes(costOfAssist(view));
    case 'confirm':
      return track < FULL_TRACK &&
        KINDS.every((kind) => kind === move.lead || piles[kind].confirmed)
        ? 'confirmedEarly'
        : undefined;
    case 'pursue':
      return ifDead(move.lead);
    case 'investigate':
      return ifEveryCardLoses(move.slot, (card) =>
        ifHolding(move.lead, [...piles[move.lead].cards, card]),
      );
    case 'eliminate':
      return ifEveryCardLoses(move.slot, (card) =>
        track + trackValueOf(card, character) > FULL_TRACK
          ? 'overshot'
          : ifHolmesTakes(costOfImpossible(room, 'evidence', character)),
      );
    case 'exchange': {
      const { card, worth } = view.eliminated[move.eliminated] as Eliminated;
      const { cards } = piles[move.lead];
      const overshoots = track - worth + (cards[move.played] as Evidence).value > FULL_TRACK;
      return overshoots ? 'overshot' : ifHolding(move.lead, cards.with(move.played, card));
    }
    default:
      return undefined;
  }
}
