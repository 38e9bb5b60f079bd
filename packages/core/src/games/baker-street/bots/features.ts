/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
// The network's inputs. Their order and scale are those that the weights were fitted to.
import type { Belief } from './beliefs.js';
import { cardsIn, countIcons, countValues, iconOf, sizeOf } from './card-sets.js';
import { valueOf, withIcon, withValue, type Card, type CardSet } from './card-sets.js';
import { cardsHeld, type Hand, type OpenLead, type Position, type Slot } from './position.js';
import { filled, type Vector } from './vectors.js';

/** What each card would do on one Lead. */
export interface LeadFacts {
  /** From 0 to 1, how well the cards that are left can meet the Lead. */
  reach: number;
  /** By card: the reach once it is played here, or with another icon the gain in reach. */
  after: Vector;
  /** By card: the reach that is lost if it is played elsewhere. */
  harm: Vector;
}

/** The sum of an icon's six cards. */
const GREATEST_SUM = 21;

const flag = (isSo: boolean): number => (isSo ? 1 : 0);

export function leadFacts(
  { icon, short }: OpenLead,
  unplayed: CardSet,
  unseen: CardSet,
  notOwn: Vector,
): LeadFacts {
  // By sum, the ways to make it. A way counts for less with each card, most of all one in the deck.
  const weightOf = (card: Card): number => ((unseen >> card) & 1 ? 0.6 - 0.4 * notOwn[card]! : 0.6);
  const ways = filled();
  ways[0] = 1;
  for (const card of cardsIn(unplayed & withIcon(icon))) {
    const value = valueOf(card);
    const weight = weightOf(card);
    for (let sum = GREATEST_SUM; sum >= value; sum--) ways[sum]! += weight * ways[sum - value]!;
  }
  const waysTo = (sum: number): number => (sum > GREATEST_SUM ? 0 : ways[sum]!);
  const waysWithout = (card: Card, sum: number): number =>
    sum < 0 ? 0 : waysTo(sum) - weightOf(card) * waysWithout(card, sum - valueOf(card));
  const reachOf = (count: number): number => count / (count + 0.15);

  const reach = reachOf(waysTo(short));
  const after = filled();
  const harm = filled();
  for (const card of cardsIn(unplayed)) {
    if (iconOf(card) === icon) {
      after[card] = reachOf(waysWithout(card, short - valueOf(card)));
      harm[card] = reach - reachOf(waysWithout(card, short));
    } else after[card] = reachOf(waysTo(short + valueOf(card))) - reach;
  }
  return { reach, after, harm };
}

export function tableFeatures(position: Position): number[] {
  const { partners, leads, holmes, gap, deck } = position;
  const room = Math.max(0, position.room);
  // The most Assists that the table can still afford.
  const spare = holmes + leads.length - 2 - Math.max(0, Math.ceil(gap / 6) - room);
  return [
    1,
    holmes / 8 - 1,
    1 / holmes,
    flag(holmes === 1),
    room / 2,
    flag(room > 0),
    gap / 10 - 1,
    flag(!gap),
    flag(gap <= 6),
    deck / 6 - 1,
    flag(!deck),
    flag(partners.length === 1),
    flag(partners.length === 3),
    leads.length - 2,
    leads.filter(({ short }) => !short).length,
    flag(leads.length === 1),
    leads.reduce((sum, { short }) => sum + short, 0) / 15 - 1,
    spare / 6 - 1,
    Math.min(spare, 3) / 3,
    flag(spare < 0),
  ];
}

export function leadFeatures({ leads }: Position, lead: OpenLead, { reach }: LeadFacts): number[] {
  const { kind, icon, short, under } = lead;
  const rivals = leads.filter((other) => other.icon === icon).length - 1;
  return [short / 6, flag(!short), flag(!under), flag(under === 2), reach, rivals, kind - 1];
}

/** On average: the card's value, its harm to the Leads, and if it passes, makes or nears 20. */
function trackOutcomes(
  { cards, chances }: Belief,
  { factor }: Hand,
  gap: number,
  facts: readonly LeadFacts[],
): Record<'value' | 'harm' | 'passes' | 'makes' | 'nears', number> {
  let value = 0,
    harm = 0,
    passes = 0,
    makes = 0,
    nears = 0;
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at]!;
    const chance = chances[at]!;
    const left = gap - factor * valueOf(card);
    value += (chance * valueOf(card)) / 6;
    for (const each of facts) harm += chance * each.harm[card]!;
    if (left < 0) passes += chance;
    else if (left) nears += chance / left;
    else makes += chance;
  }
  return { value, harm, passes, makes, nears };
}

/** `believed` is the card as its holder knows it, and `seen` as the viewer does. */
export function slotFeatures(
  { partners, gap }: Position,
  hand: Hand,
  { card, told }: Slot,
  believed: Belief,
  seen: Belief,
  facts: readonly LeadFacts[],
): number[] {
  const hasIcon = countIcons(told) === 1;
  const hasValue = countValues(told) === 1;
  const held = cardsHeld(hand);
  const asBelieved = trackOutcomes(believed, hand, gap, facts);
  const asSeen = seen === believed ? asBelieved : trackOutcomes(seen, hand, gap, facts);
  return [
    1,
    flag(hasIcon),
    flag(hasValue),
    flag(hasIcon && hasValue),
    1 / countIcons(believed.set),
    1 / countValues(believed.set),
    1 / believed.cards.length,
    flag(card === null),
    flag(hand === partners[0]),
    asBelieved.value,
    asBelieved.harm,
    asSeen.value,
    asSeen.harm,
    // How many cards one Assist about this one would point out.
    card === null || hasIcon ? 0 : sizeOf(held & withIcon(iconOf(card))) / 2,
    card === null || hasValue ? 0 : sizeOf(held & withValue(valueOf(card))) / 2,
    hand.assists,
    hand.guesses,
    // Only the rating of an Eliminate reads the rest.
    asBelieved.passes,
    asBelieved.makes,
    asBelieved.nears,
    asSeen.passes,
    asSeen.makes,
    asSeen.nears,
  ];
}

/** On average: how well the card fits, if it meets, suits or kills the Lead, and a raise's gain. */
function addLeadOutcomes(
  features: Vector,
  first: number,
  { cards, chances }: Belief,
  { icon, short }: OpenLead,
  { after }: LeadFacts,
): void {
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at]!;
    const chance = chances[at]!;
    if (iconOf(card) === icon) {
      features[first]! += chance * after[card]!;
      features[first + 1]! += chance * flag(valueOf(card) === short);
      features[first + 2]! += chance;
      features[first + 3]! += chance * flag(valueOf(card) > short);
    } else features[first + 4]! += chance * after[card]!;
  }
}

export function playFeatures(
  believed: Belief,
  seen: Belief,
  lead: OpenLead,
  facts: LeadFacts,
): Vector {
  const features = filled();
  addLeadOutcomes(features, 0, believed, lead, facts);
  addLeadOutcomes(features, 5, seen, lead, facts);
  return features;
}
