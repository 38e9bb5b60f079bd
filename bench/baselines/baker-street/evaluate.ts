import {
  EVIDENCE,
  FULL_TRACK,
  FURTHEST_HOLMES,
  ICONS,
  KINDS,
} from '../../../packages/core/src/games/baker-street/rules/cards.js';
import type { Evidence, Lead } from '../../../packages/core/src/games/baker-street/rules/cards.js';
import { easeOfPlans, type Goal, type Supply } from './plans.js';
import { WEIGHTS } from './weights.js';

export interface OpenLead {
  lead: Lead;
  short: number;
  under: number;
}

/** The expert's estimate of a position. */
export interface Estimate {
  supply: Supply;
  /** In the order of `KINDS`, with `null` for a confirmed one. */
  leads: (OpenLead | null)[];
  track: number;
  holmes: number;
  room: number;
  deck: number;
  /** How far short of its need a Lead can be confirmed at this table. */
  slack: number;
}

export function placeOf({ icon, value }: Evidence): number {
  return ICONS.indexOf(icon) * 6 + value - 1;
}

const sums = KINDS.map(() => new Float64Array(22));

function goalOf({ supply, slack }: Estimate, { lead, short, under }: OpenLead, kind: number): Goal {
  const icon = ICONS.indexOf(lead.icon);
  const bySum = (sums[kind] as Float64Array).fill(0);
  const raise = Math.exp(-WEIGHTS.raise);
  // A card of another icon raises the need, so that a greater sum meets it.
  for (let card = 0; card < EVIDENCE.length; card++) {
    const sum = short + (card % 6) + 1;
    if (Math.floor(card / 6) !== icon && sum < bySum.length)
      (bySum[sum] as number) += raise * (supply.toTrack[card] as number);
  }
  bySum.fill(1, Math.max(0, short - slack), short + 1);
  const cost = WEIGHTS.giveUp + WEIGHTS.giveUpValue * lead.value;
  return { icon, bySum, giveUp: under ? Math.exp(-cost) : 1e-6 };
}

/** Roughly, the chance of winning. `bias` is a bonus or penalty for the move that led here. */
export function evaluate(estimate: Estimate, bias = 0): number {
  const { supply, leads, track, room, deck, slack } = estimate;
  const holmes = Math.min(estimate.holmes, FURTHEST_HOLMES);
  if (holmes <= 0 || track > FULL_TRACK) return 0;
  if (track === FULL_TRACK && leads.every((open) => !open || open.short <= slack))
    return 2 - leads.filter(Boolean).length / 4;
  const goals: Goal[] = [];
  let score = bias + WEIGHTS.holmes * holmes - WEIGHTS.lastSteps / holmes;
  score += WEIGHTS.room * Math.max(0, room) - WEIGHTS.deck * deck;
  leads.forEach((open, kind) => {
    if (open) goals.push(goalOf(estimate, open, kind));
    score += WEIGHTS.spareLead * (open && open.short ? open.under - 2 : 0);
    if (open) score += WEIGHTS.unconfirmed;
  });
  score += Math.log(easeOfPlans(supply, goals, FULL_TRACK - track) + 1e-12);
  return 1 / (1 + Math.exp(WEIGHTS.offset - WEIGHTS.slope * score));
}
