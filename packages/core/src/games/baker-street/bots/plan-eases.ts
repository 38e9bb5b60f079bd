/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
import type { Belief } from './beliefs.js';
import { CARDS, iconOf, valueOf, type CardSet } from './card-sets.js';
import { easeOfPlans, type Goal } from './plans.js';
import type { Position } from './position.js';
import { filled, type Vector } from './vectors.js';

/** The network weighs the plans this many times over, each time with eases of its own. */
export const WEIGHINGS = 4;

/** Cards that may come from one place, a slot or the deck. */
export interface Source extends Pick<Belief, 'cards' | 'chances'> {
  /** How many times over they count on the track. */
  factor: number;
  /** An ease for each weighing. */
  toTrack: Vector;
  /** By Lead: an ease for each weighing with the Lead's icon, and then for each with another. */
  toLeads: Vector[];
}

function goalOf(
  { leads, slack }: Position,
  lead: number,
  sources: readonly Source[],
  weighing: number,
  giveUp: number,
): Goal {
  const { icon, short, under } = leads[lead]!;
  const byCard = filled();
  const bySum = filled();
  for (const { cards, chances, toLeads } of sources) {
    const fitting = toLeads[lead]![weighing]!;
    const raising = toLeads[lead]![WEIGHINGS + weighing]!;
    for (let at = 0; at < cards.length; at++) {
      const card = cards[at]!;
      // A card of another icon raises the need, so that a greater sum meets it.
      const raised = short + valueOf(card);
      if (iconOf(card) === icon) byCard[card]! += chances[at]! * fitting;
      else if (raised < bySum.length) bySum[raised]! += chances[at]! * raising;
    }
  }
  for (let sum = short - slack; sum <= short; sum++) bySum[sum] = 1;
  return { icon, byCard, bySum, giveUp: giveUp * (under ? 0.03 : 0.0001) };
}

/** For each weighing, the ease of all plans. `giveUps` has, by Lead, an ease for each weighing. */
export function weighPlans(
  position: Position,
  unplayed: CardSet,
  sources: readonly Source[],
  giveUps: readonly Vector[],
): number[] {
  const { leads, gap, slack } = position;
  const worth = filled();
  for (let card = 0; card < CARDS; card++) worth[card] = valueOf(card);
  for (const { cards, factor } of sources)
    if (cards.length === 1) worth[cards[0]!] = factor * valueOf(cards[0]!);
  const sums: number[] = [];
  for (let weighing = 0; weighing < WEIGHINGS; weighing++) {
    const goals: Goal[] = [];
    for (let lead = 0; lead < leads.length; lead++)
      if (leads[lead]!.short > slack)
        goals.push(goalOf(position, lead, sources, weighing, giveUps[lead]![weighing]!));
    const byCard = filled();
    for (const { cards, chances, toTrack } of sources)
      for (let at = 0; at < cards.length; at++)
        byCard[cards[at]!]! += chances[at]! * toTrack[weighing]!;
    sums.push(easeOfPlans(unplayed, goals, { gap, byCard, worth }));
  }
  return sums;
}
