/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
// A small neural network. It rates each play of each card as its holder knows it, sums the plans
// that those plays make up, and weighs that sum against Holmes and the order of turns.
import { exp, log } from '../../../engine/index.js';
import { KINDS } from '../rules/cards.js';
import { CERTAIN, chancesNotOwn, ownBeliefs, partnerBeliefs, type Belief } from './beliefs.js';
import { cardsIn } from './card-sets.js';
import { leadFacts, leadFeatures, playFeatures, slotFeatures, tableFeatures } from './features.js';
import type { LeadFacts } from './features.js';
import { LAYERS, positive, weigh } from './layers.js';
import { WEIGHINGS, weighPlans, type Source } from './plan-eases.js';
import { cardsHeld, type Hand, type Position } from './position.js';
import { add, filled, raiseTo, reclaimVectors, rectify, WIDTH, type Vector } from './vectors.js';

interface Context {
  position: Position;
  facts: LeadFacts[];
  /** What the table and each Lead add to the rating of a play. */
  toEliminate: Vector;
  toPlay: Vector[];
  /** Gains an entry for each slot that is rated. */
  sources: Source[];
}

function rateHand(context: Context, hand: Hand, beliefs: readonly Belief[]): Vector {
  const { position, facts, toEliminate, toPlay, sources } = context;
  const [plays, eliminations] = [filled(), filled()];
  // The same ratings, each weighted by how likely the holder is to choose it.
  const [likelyPlay, likelyElimination] = [filled(), filled()];
  let urges = 1;
  hand.slots.forEach((slot, at) => {
    const { card } = slot;
    const believed = beliefs[at]!;
    const seen = card === null ? believed : CERTAIN[card]!;
    const features = slotFeatures(position, hand, slot, believed, seen, facts);

    const elimination = rectify(add(weigh(LAYERS.eliminate, features), toEliminate));
    const toTrack = positive(LAYERS.eliminateEases, elimination);
    add(eliminations, elimination);
    add(likelyElimination, elimination, toTrack[WEIGHINGS]);
    urges += toTrack[WEIGHINGS]!;

    const ofSlot = weigh(LAYERS.slotToPlay, features);
    const best = filled();
    const toLeads = position.leads.map((lead, place) => {
      const ofPlay = weigh(LAYERS.play, playFeatures(believed, seen, lead, facts[place]!));
      const play = rectify(add(add(ofPlay, ofSlot), toPlay[place]!));
      const eases = positive(LAYERS.playEases, play);
      raiseTo(best, play);
      add(likelyPlay, play, eases[2 * WEIGHINGS]);
      urges += eases[2 * WEIGHINGS]!;
      return eases;
    });
    add(plays, best);
    sources.push({
      cards: seen.cards,
      chances: seen.chances,
      factor: hand.factor,
      toTrack,
      toLeads,
    });
  });
  const rating = weigh(LAYERS.habits, [
    1,
    hand.assists,
    hand.guesses,
    Number(hand === position.own),
  ]);
  const likely = weigh(LAYERS.likelyPlay, likelyPlay);
  add(rating, weigh(LAYERS.likelyElimination, likelyElimination, likely), 1 / urges);
  weigh(LAYERS.plays, plays, rating);
  return rectify(weigh(LAYERS.eliminations, eliminations, rating));
}

function logOddsOf(position: Position): number {
  const { partners, own, unseen, leads } = position;
  reclaimVectors();
  const beliefs = ownBeliefs(position);
  const notOwn = chancesNotOwn(beliefs);
  const unplayed = partners.reduce((set, hand) => set | cardsHeld(hand), unseen);
  const facts = leads.map((lead) => leadFacts(lead, unplayed, unseen, notOwn));

  const features = tableFeatures(position);
  const table = rectify(weigh(LAYERS.table, features));
  const toLead = weigh(LAYERS.tableToLead, table);
  const leadRatings = leads.map((lead, at) =>
    rectify(add(weigh(LAYERS.lead, leadFeatures(position, lead, facts[at]!)), toLead)),
  );
  const undrawn = cardsIn(unseen);
  const deck: Source = {
    cards: undrawn,
    chances: undrawn.map((card) => 0.3 * notOwn[card]!),
    factor: 1,
    toTrack: positive(LAYERS.deckEases, table),
    toLeads: leadRatings.map((rating) => positive(LAYERS.leadEases, rating)),
  };
  const context: Context = {
    position,
    facts,
    toEliminate: weigh(LAYERS.tableToEliminate, table),
    toPlay: leadRatings.map((rating) => weigh(LAYERS.leadToPlay, rating)),
    sources: [deck],
  };
  const mine = rateHand(context, own, beliefs);
  const [next, later] = [filled(), filled()];
  partners.forEach((hand, wait) => {
    const believed = partnerBeliefs(hand, unseen, beliefs, notOwn);
    add(wait ? later : next, rateHand(context, hand, believed));
  });
  const giveUps = leadRatings.map((rating) => positive(LAYERS.giveUpEases, rating));
  const plans = weighPlans(position, unplayed, context.sources, giveUps).map(
    (ease) => log(ease + 1e-9) / 4,
  );
  const allLeads = leadRatings.reduce((sum, rating) => add(sum, rating), filled());

  const top = weigh(LAYERS.tableToTop, features);
  weigh(LAYERS.leadsToTop, allLeads, top);
  weigh(LAYERS.nextToTop, next, top);
  weigh(LAYERS.laterToTop, later, top);
  weigh(LAYERS.ownToTop, mine, top);
  weigh(LAYERS.plansToTop, plans, top);
  return weigh(LAYERS.plansToOdds, plans, weigh(LAYERS.odds, rectify(top, 2 * WIDTH)))[0]!;
}

/** The chance of winning, just after the viewer's move. A sure win is a little over 1. */
export function evaluate(position: Position): number {
  const { leads, gap, holmes } = position;
  if (holmes <= 0 || gap < 0 || (gap && !leads.length)) return 0;
  if (!gap && leads.every(({ short }) => !short)) return 1 + (KINDS.length - leads.length) / 10;
  return 1 / (1 + exp(-logOddsOf(position)));
}
