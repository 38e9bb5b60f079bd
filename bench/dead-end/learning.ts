import {
  activation,
  claimOf,
  OUTPUT,
  ROWS,
  sumsOf,
} from '../../packages/core/src/games/dead-end/bots/network.js';
import { describer, situationOf } from '../../packages/core/src/games/dead-end/bots/situation.js';
import type { Square } from '../../packages/core/src/games/dead-end/rules/board.js';
import type { DeadEndView } from '../../packages/core/src/games/dead-end/rules/view.js';

/** The network's inputs for each living heir. The second input is the chance that they are ours. */
type Position = number[][];

/** One seat's positions in one game. */
export interface Episode {
  positions: Position[];
  won: boolean;
}

/** The share of a position's target that comes from beyond the next position: the λ of TD(λ). */
const LAMBDA = 0.6;

/** A row of weights, with its gradient so far and the two running means of Adam. */
type Row = Record<'weights' | 'gradient' | 'mean' | 'square', Float64Array>;

function rowOf(weights: Float64Array): Row {
  const zeros = (): Float64Array => new Float64Array(weights.length);
  return { weights, gradient: zeros(), mean: zeros(), square: zeros() };
}

const inputRows = ROWS.map(rowOf);
const outputRow = rowOf(OUTPUT);
const sums = new Float64Array(OUTPUT.length);
const at = (list: ArrayLike<number>, index: number): number => list[index] as number;

export function positionOf(view: DeadEndView): Position {
  const situation = situationOf(view);
  const describe = describer(situation, view.favourite);
  return situation.living.map((heir) => describe(heir, view.pawns[heir] as Square));
}

/** Adds the gradient of one heir's log claim, times `slope`. */
function addGradient(inputs: number[], slope: number): void {
  sumsOf(inputs, sums).forEach((sum, unit) => {
    (outputRow.gradient[unit] as number) += slope * activation(sum);
    const ofSum = (slope * at(OUTPUT, unit) * activation(sum)) / Math.sqrt(sum * sum + 1);
    inputRows.forEach(({ gradient }, index) => {
      (gradient[unit] as number) += at(inputs, index) * ofSum;
    });
  });
}

/** Adds the gradient of the cross-entropy at each position, the last first. */
function addEpisode({ positions, won }: Episode): void {
  let target = Number(won);
  for (const position of positions.toReversed()) {
    const heirs = position.map((inputs) => ({
      inputs,
      own: at(inputs, 1),
      claim: claimOf(inputs),
    }));
    const all = heirs.reduce((sum, { claim }) => sum + claim, 0);
    const chance = heirs.reduce((sum, { own, claim }) => sum + own * claim, 0) / all;
    const slope = (chance - target) / Math.max(1e-4, chance * (1 - chance));
    for (const { inputs, own, claim } of heirs)
      addGradient(inputs, (slope * (own - chance) * claim) / all);
    target = LAMBDA * target + (1 - LAMBDA) * chance;
  }
}

/** One step of Adam. */
export function learn(episodes: Episode[], rate: number): void {
  episodes.forEach(addEpisode);
  for (const { weights, gradient, mean, square } of [...inputRows, outputRow]) {
    gradient.forEach((slope, unit) => {
      mean[unit] = 0.9 * at(mean, unit) + 0.1 * slope;
      square[unit] = 0.99 * (square[unit] || slope * slope) + 0.01 * slope * slope;
      (weights[unit] as number) -= (rate * at(mean, unit)) / (Math.sqrt(at(square, unit)) + 1e-6);
    });
    gradient.fill(0);
  }
}
