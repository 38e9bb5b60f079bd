import { createMatch } from '../../packages/core/src/index.js';
import type { Game, GameTypes, Setup } from '../../packages/core/src/engine/index.js';
import { phaseOf } from '../../packages/core/src/engine/position.js';
import { assertCovered, goalsOf, trace, type Step } from './coverage.js';
import { guideOf } from './games/index.js';
import type { Guide } from './guide.js';
import { searchFrom } from './search.js';

export interface ModelPath<Types extends GameTypes = GameTypes> {
  /** The last branch that this path was chosen to take. */
  name: string;
  /** For `createMatch`. */
  setup: Setup<Types['options']>;
  moves: Types['move'][];
  /** `phases[0]` follows the deal, and `phases[n]` follows the nth move. */
  phases: string[];
}

interface Candidate {
  setup: Setup<object>;
  steps: Step[];
}

/** Starting a path costs about as much as this many moves. */
const COST_OF_A_PATH = 8;

function candidatesOf(game: Game, guide: Guide): Candidate[] {
  return guide.starts.flatMap(({ setup: asked, opening = [] }) => {
    const { setup } = createMatch(game, asked).record();
    const from = trace(game.machine, setup, opening).at(-1)!.state;
    return searchFrom(game, guide, from).map((moves) => ({
      setup,
      steps: trace(game.machine, setup, [...opening, ...moves]),
    }));
  });
}

/** The start of a candidate that meets the most of what is left, for its length. */
function bestOf(candidates: Candidate[], left: Set<string>) {
  let best: (Candidate & { gained: string[]; worth: number }) | undefined;
  for (const { setup, steps } of candidates) {
    const gained = new Set<string>();
    steps.forEach(({ met }, index) => {
      for (const goal of met) if (left.has(goal)) gained.add(goal);
      const worth = gained.size / (index + COST_OF_A_PATH);
      if (worth > (best?.worth ?? 0)) {
        best = { setup, steps: steps.slice(0, index + 1), gained: [...gained], worth };
      }
    });
  }
  return best;
}

/**
 * A few short games that together reach every state of a game's statechart and take every branch.
 * Throws if they do not. It runs in Node and in a browser.
 */
export function coveringPaths<Types extends GameTypes>(
  game: Game<Types>,
  guide: Guide = guideOf(game),
): ModelPath<Types>[] {
  const candidates = candidatesOf(game, guide);
  const left = new Set(goalsOf(game.machine));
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
  const paths = [...needed].map(({ setup, steps, gained }) => ({
    name: gained.findLast((goal) => !goal.startsWith('state ')) ?? gained.at(-1)!,
    setup: setup as Setup<Types['options']>,
    moves: steps.slice(1).map(({ event }) => structuredClone(event) as Types['move']),
    phases: steps.map(({ state }) => phaseOf(state.value)),
  }));
  assertCovered(game.machine, paths);
  return paths;
}
