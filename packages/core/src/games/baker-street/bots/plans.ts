/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
import { FULL_TRACK, ICONS } from '../rules/cards.js';
import { valueOf, type CardSet } from './card-sets.js';
import type { Vector } from './vectors.js';

/** A Lead that is still to be met. An ease weighs a play, and is 0 for an impossible one. */
export interface Goal {
  icon: number;
  /** By card, the ease of playing it here. */
  byCard: Vector;
  /** By a sum of cards of its icon, the ease of meeting it with that sum. */
  bySum: Vector;
  /** The ease of giving it up for the next Lead. */
  giveUp: number;
}

export interface Track {
  gap: number;
  /** By card, the ease of eliminating it, and what it would add. */
  byCard: Vector;
  worth: Vector;
}

// The cards of one icon are six bits. These are reused, as a decision weighs hundreds of positions.
const SETS = 64;
const cards = new Int32Array(6);
const eases = new Float64Array(SETS);
const spent = new Float64Array(SETS);
const values = new Int32Array(SETS);
const trackValues = new Int32Array(SETS);
// By what they add to the track, the ease of the plans for one icon, and for all icons so far.
const ofIcon = new Float64Array(FULL_TRACK + 1);
const ofAll = new Float64Array(FULL_TRACK + 1);

/** Lists an icon's unplayed cards and the values of each set of them, and returns how many sets. */
function listSets(unplayed: CardSet, { worth }: Track, icon: number): number {
  let sets = 1;
  for (let card = icon * 6, count = 0; card < icon * 6 + 6; card++) {
    if (!((unplayed >> card) & 1)) continue;
    cards[count++] = card;
    for (let set = 0; set < sets; set++) {
      values[sets + set] = values[set]! + valueOf(card);
      trackValues[sets + set] = trackValues[set]! + worth[card]!;
    }
    sets *= 2;
  }
  return sets;
}

/** Leaves in `eases`, for each set of cards, the ease of playing them all. */
function multiplyEases(byCard: Vector, sets: number): void {
  eases[0] = 1;
  for (let size = 1, at = 0; size < sets; size *= 2, at++) {
    const ease = byCard[cards[at]!]!;
    for (let set = 0; set < size; set++) eases[size + set] = eases[set]! * ease;
  }
}

/** Leaves in `spent`, for each set of cards, the ease of meeting the icon's Leads from within it. */
function meetGoals(goals: readonly Goal[], icon: number, sets: number): void {
  spent.fill(1, 0, sets);
  let first = true;
  for (const { icon: wanted, byCard, bySum, giveUp } of goals) {
    if (wanted !== icon) continue;
    multiplyEases(byCard, sets);
    for (let set = 0; set < sets; set++) eases[set]! *= bySum[values[set]!]!;
    eases[0]! += giveUp;
    if (first) {
      // Summing over subsets a card at a time is far quicker, but serves only the first Lead.
      for (let set = 0; set < sets; set++) spent[set] = eases[set]!;
      for (let card = 1; card < sets; card *= 2)
        for (let set = card; set < sets; set = (set + 1) | card) spent[set]! += spent[set ^ card]!;
    } else {
      for (let set = sets - 1; set >= 0; set--) {
        let ease = spent[set]! * eases[0]!;
        for (let part = set; part; part = (part - 1) & set)
          ease += eases[part]! * spent[set ^ part]!;
        spent[set] = ease;
      }
    }
    first = false;
  }
}

/**
 * Sums, over every way to share the cards among the Leads and a track of exactly 20, the product
 * of the ease of each play. Many easy plans give a large sum.
 */
export function easeOfPlans(unplayed: CardSet, goals: readonly Goal[], track: Track): number {
  const { gap } = track;
  for (let icon = 0; icon < ICONS.length; icon++) {
    const sets = listSets(unplayed, track, icon);
    meetGoals(goals, icon, sets);
    multiplyEases(track.byCard, sets);
    ofIcon.fill(0);
    for (let set = 0; set < sets; set++)
      if (trackValues[set]! <= gap)
        ofIcon[trackValues[set]!]! += eases[set]! * spent[sets - 1 - set]!;
    if (icon === 0) {
      ofAll.set(ofIcon);
      continue;
    }
    // After the last icon, only the whole gap matters.
    const least = icon === ICONS.length - 1 ? gap : 0;
    for (let sum = gap; sum >= least; sum--) {
      let ease = 0;
      for (let part = 0; part <= sum; part++) ease += ofIcon[part]! * ofAll[sum - part]!;
      ofAll[sum] = ease;
    }
  }
  return ofAll[gap]!;
}
