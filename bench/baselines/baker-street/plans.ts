/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
import { FULL_TRACK, ICONS } from '../../../packages/core/src/games/baker-street/rules/cards.js';

/** A Lead that is still to be met. */
export interface Goal {
  icon: number;
  /** By a sum of cards of its icon, the ease of meeting it with that sum. */
  bySum: Float64Array;
  /** The ease of giving it up for the next Lead. */
  giveUp: number;
}

/** By a card's place in `EVIDENCE`. An ease weighs a play, from 0 (impossible) to 1 (free). */
export interface Supply {
  toLead: number[];
  toTrack: number[];
  worth: number[];
}

// The cards of one icon are six bits. These are reused, as a decision weighs hundreds of positions.
const SETS = 64;
const leadEase = new Float64Array(SETS);
const trackEase = new Float64Array(SETS);
const spent = new Float64Array(SETS);
const values = new Int32Array(SETS);
const trackValues = new Int32Array(SETS);
// By what they add to the track, the ease of the plans for one icon, and for all icons so far.
const ofIcon = new Float64Array(FULL_TRACK + 1);
const ofAll = new Float64Array(FULL_TRACK + 1);

/** Fills the tables for every set of an icon's unplayed cards, and returns how many sets. */
function listSets({ toLead, toTrack, worth }: Supply, icon: number): number {
  let sets = 1;
  leadEase[0] = trackEase[0] = 1;
  for (let value = 1, card = icon * 6; value <= 6; value++, card++) {
    if (!toLead[card]) continue;
    for (let set = 0; set < sets; set++) {
      leadEase[sets + set] = leadEase[set]! * toLead[card]!;
      trackEase[sets + set] = trackEase[set]! * toTrack[card]!;
      values[sets + set] = values[set]! + value;
      trackValues[sets + set] = trackValues[set]! + worth[card]!;
    }
    sets *= 2;
  }
  return sets;
}

/** Leaves in `spent`, for each set of cards, the ease of meeting the icon's Leads from within it. */
function meetGoals(goals: readonly Goal[], icon: number, sets: number): void {
  spent.fill(1, 0, sets);
  let first = true;
  for (const { icon: wanted, bySum, giveUp } of goals) {
    if (wanted !== icon) continue;
    if (first) {
      // Summing over subsets a card at a time is far quicker, but serves only the first Lead.
      for (let set = 0; set < sets; set++) spent[set] = bySum[values[set]!]! * leadEase[set]!;
      spent[0]! += giveUp;
      for (let card = 1; card < sets; card *= 2)
        for (let set = card; set < sets; set = (set + 1) | card) spent[set]! += spent[set ^ card]!;
    } else {
      for (let set = sets - 1; set >= 0; set--) {
        let ease = spent[set]! * (giveUp + bySum[0]!);
        for (let part = set; part; part = (part - 1) & set)
          ease += bySum[values[part]!]! * leadEase[part]! * spent[set ^ part]!;
        spent[set] = ease;
      }
    }
    first = false;
  }
}

/**
 * Sums, over every way to share the cards among the Leads and a track that wants exactly `gap`
 * more, the product of the ease of each play. Many easy plans give a large sum.
 */
export function easeOfPlans(supply: Supply, goals: readonly Goal[], gap: number): number {
  for (let icon = 0; icon < ICONS.length; icon++) {
    const sets = listSets(supply, icon);
    meetGoals(goals, icon, sets);
    ofIcon.fill(0);
    for (let set = 0; set < sets; set++)
      if (trackValues[set]! <= gap)
        ofIcon[trackValues[set]!]! += trackEase[set]! * spent[sets - 1 - set]!;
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
