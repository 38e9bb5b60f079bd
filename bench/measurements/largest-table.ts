import { CaseError, deduce, type Deduction } from 'deerstalker/core';
import { countDeals, MOST_POSITIONS } from '../../packages/core/src/deduction/count/count-deals.js';
import { deck, position, type Position } from '../deduction/positions.js';
import type { Figure } from '../figure.js';
import { ESTIMATE_POINTS, NONE_REFUSED } from '../targets.js';
import { timed } from '../timing.js';

const categories = Object.fromEntries(
  [8, 7, 7, 7, 7].map((size, kind) => [kind, deck(`kind ${kind}`, size)]),
);
/** Estimates are checked against a count with this many times the usual limit, where that is exact. */
const PATIENCE = 8;

function casesWith(suggestions: number): Position[] {
  return [4, 6, 8, 10].flatMap((seats) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((deal) =>
      position(`largest ${seats} ${suggestions} ${deal}`, seats, suggestions, {
        categories,
        isOnlooker: deal % 2 === 1,
      }),
    ),
  );
}

function unlessRefused(caseFile: Position): Deduction | undefined {
  try {
    return deduce(caseFile);
  } catch (error) {
    if (error instanceof CaseError) return undefined;
    throw error;
  }
}

/** The largest difference in any cell, in points. One that is certain in only one of them counts as 100. */
function errorOf({ chance }: Deduction, exact: Deduction): number {
  const errors = Object.entries(exact.chance).flatMap(([card, row]) =>
    Object.entries(row).map(([holder, right]) => {
      const ours = chance[card]?.[holder] as number;
      return Number.isInteger(ours) === Number.isInteger(right) ? Math.abs(ours - right) : 1;
    }),
  );
  return 100 * Math.max(...errors);
}

export function* measure(): Generator<Figure> {
  const errors: number[] = [];
  for (const suggestions of [20, 40, 70]) {
    const cases = casesWith(suggestions);
    const runs = cases.map((caseFile) => timed(() => unlessRefused(caseFile)));
    const estimates = runs.flatMap(({ result }, at) => (result?.estimated ? { result, at } : []));
    yield {
      what: `deduce: cases of 36 cards and ${suggestions} suggestions that are too hard`,
      value: runs.filter(({ result }) => !result).length,
      unit: '',
      target: NONE_REFUSED,
      detail: `${estimates.length} of ${cases.length} are estimated; the slowest took ${Math.max(...runs.map(({ ms }) => ms)).toFixed(0)} ms`,
    };
    for (const { result, at } of estimates) {
      const exact = countDeals(cases[at] as Position, { positions: PATIENCE * MOST_POSITIONS });
      if (!exact.estimated) errors.push(errorOf(result, exact));
    }
  }
  yield {
    what: 'deduce: the largest error of an estimate',
    value: Math.max(...errors),
    unit: 'points',
    target: ESTIMATE_POINTS,
    detail: `in any cell of the ${errors.length} cases that a longer count settles`,
  };
}
