import type { Spend } from '../model/budget.js';
import type { Cell, Clause, NumberedCase } from '../model/numbered-case.js';
import type { Rule } from './step.js';

/** A card and a place in one number. */
export const PLACES = 16;
export const spotOf = ([card, place]: Cell): number => card * PLACES + place;
export const cardAt = (spot: number): number => Math.floor(spot / PLACES);

/** Of these spots, between `least` and `most` hold their card. All reasoning is about groups. */
export interface Group {
  readonly spots: readonly number[];
  readonly least: number;
  readonly most: number;
  /** The rule that fills its last open spots, and the one that empties them. */
  readonly rules: readonly [fills: Rule, empties: Rule];
  readonly card?: number;
  readonly place?: number;
  readonly clause?: Clause;
}

export interface Groups {
  readonly cards: readonly Group[];
  readonly places: readonly Group[];
  readonly clues: readonly Group[];
  readonly spend: Spend;
}

export function groupsOf(
  { envelopePlaces, sizes, players, spend }: NumberedCase,
  clauses: readonly Clause[],
): Groups {
  const spots = envelopePlaces.flatMap((envelopePlace, card) =>
    sizes.flatMap((_, place) =>
      place < players || place === envelopePlace ? spotOf([card, place]) : [],
    ),
  );
  return {
    spend,
    cards: envelopePlaces.map((_, card) => ({
      spots: spots.filter((spot) => cardAt(spot) === card),
      least: 1,
      most: 1,
      rules: ['onlyPlace', 'oneHolder'],
      card,
    })),
    places: sizes.map((size, place) => ({
      spots: spots.filter((spot) => spot % PLACES === place),
      least: size,
      most: size,
      rules: place < players ? ['restOfHand', 'fullHand'] : ['lastOfCategory', 'oneOfCategory'],
      place,
    })),
    clues: clauses.map((clause) => {
      const { length } = clause.cells;
      return {
        spots: clause.cells.map(spotOf),
        least: clause.holds ? 1 : 0,
        most: clause.holds ? Infinity : length - 1,
        rules: length > 1 ? ['onlyCardLeft', 'wrongAccusation'] : ['seen', 'passed'],
        clause,
      };
    }),
  };
}

/** A conclusion with the reasoning behind it. With no spot, it is a contradiction. */
export interface Finding {
  readonly rule: Rule;
  readonly spot?: number;
  readonly holds?: boolean;
  readonly from: readonly Finding[];
  readonly about: readonly Group[];
  readonly limits?: readonly Group[];
  /** Roughly, the reader's effort. */
  readonly cost: number;
  /** A bit for the depth of each supposition that it rests on. */
  readonly supposing: number;
}

/** What is known of each spot. */
export type Known = (Finding | undefined)[];

const EFFORT: Partial<Record<Rule, number>> = {
  oneHolder: 0.3,
  passed: 0.7,
  counting: 8,
  suppose: 20,
};

export function finding(rule: Rule, from: readonly Finding[], about: readonly Group[]): Finding {
  let cost = EFFORT[rule] ?? 1;
  let supposing = 0;
  for (const premise of from) {
    cost += premise.cost;
    supposing |= premise.supposing;
  }
  return { rule, from, about, cost, supposing };
}

export function cheapest(findings: readonly (Finding | undefined)[]): Finding | undefined {
  return findings.reduce(
    (best, each) => (each && (!best || each.cost < best.cost) ? each : best),
    undefined,
  );
}
