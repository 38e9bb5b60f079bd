import { goalsMetBy, goalsOf } from '../../packages/testing/src/coverage.js';
import { explore } from '../../packages/testing/src/model.js';
import { stepsTo, type Step, type Tracer } from '../../packages/testing/src/trace.js';
import type { ChartOptions } from './chart-options.js';

/** Starting a path costs about as much as this many moves. */
const COST_OF_A_PATH = 8;

type Candidate = { step: Step; met: string[] }[];

/** The start of a candidate that meets the most of what is left, for its length. */
function bestOf(candidates: Candidate[], left: Set<string>) {
  let best: { steps: Candidate; gained: string[]; worth: number } | undefined;
  for (const steps of candidates) {
    const gained = new Set<string>();
    steps.forEach(({ met }, index) => {
      for (const goal of met) if (left.has(goal)) gained.add(goal);
      const worth = gained.size / (index + COST_OF_A_PATH);
      if (worth > (best?.worth ?? 0)) {
        best = { steps: steps.slice(0, index + 1), gained: [...gained], worth };
      }
    });
  }
  return best;
}

/** A few short games of the model that together reach every state and take every branch. */
export function findCovering(tracer: Tracer, options: ChartOptions, starts: Step[]) {
  const { chart, next } = tracer;
  const candidates = starts
    .flatMap((start) =>
      explore(tracer, options, start).map(({ moves }) => moves.reduce(next, start)),
    )
    .map((last) => stepsTo(last).map((step) => ({ step, met: goalsMetBy(chart, step) })));
  const left = new Set(goalsOf(chart));
  const chosen = [];
  for (let best; (best = bestOf(candidates, left));) {
    for (const goal of best.gained) left.delete(goal);
    chosen.push(best);
  }
  // A later path may pass through all that an earlier one was chosen for.
  const needed = new Set(chosen);
  for (const path of chosen) {
    const others = [...needed].filter((other) => other !== path).flatMap(({ steps }) => steps);
    const met = new Set(others.flatMap((step) => step.met));
    if (path.steps.every((step) => step.met.every((goal) => met.has(goal)))) needed.delete(path);
  }
  return [...needed].map(({ steps, gained }) => ({
    name: gained.findLast((goal) => !goal.startsWith('state ')) ?? gained.at(-1)!,
    last: steps.at(-1)!.step,
  }));
}
