import type { Work } from '../../engine/work.js';
import type { Hands } from './hands.js';
import type { Positions } from './positions.js';

const POSITIONS_IN_A_STEP = 20_000;
const ROUNDS = 4;

function* inSteps(length: number, visit: (at: number) => void): Work<void> {
  for (let from = 0; from < length; from += POSITIONS_IN_A_STEP) {
    const to = Math.min(length, from + POSITIONS_IN_A_STEP);
    for (let at = from; at < to; at++) visit(at);
    yield;
  }
}

/**
 * Keeps about `most` positions of the last layer, each with a chance that follows how many deals are
 * likely to pass through it. One that is kept stands for those dropped, so the count stays unbiased.
 * Gives how many each stands for. `cards` are still to be dealt.
 */
export function* thinLayer(
  { layers, count, paths, held }: Positions,
  { ways, room, empty }: Hands,
  cards: number,
  most: number,
): Work<Float64Array> {
  const start = layers.at(-1) as number;
  const size = count - start;
  const factorials = [1];
  for (let each = 1; each <= cards; each++) factorials.push(each * (factorials.at(-1) as number));
  // The ways to finish, if the hands' demands were independent, up to a factor that all share.
  const weights = new Float64Array(size);
  yield* inSteps(size, (at) => {
    let weight = paths[start + at] as number;
    for (let holder = 0; holder < empty.length; holder++) {
      const hand = held[at * empty.length + holder] as number;
      weight *= (ways[hand] as number) * (factorials[cards - (room[hand] as number)] as number);
      weight /= factorials[cards] as number;
    }
    weights[at] = weight;
  });
  // A position of this weight or more is kept for certain.
  let enough = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    let [certain, rest] = [0, 0];
    yield* inSteps(size, (at) => {
      if ((weights[at] as number) >= enough) certain++;
      else rest += weights[at] as number;
    });
    enough = rest / Math.max(1, most - certain);
  }
  let owed = 0.5;
  yield* inSteps(size, (at) => {
    const chance = Math.min(1, (weights[at] as number) / enough);
    const isKept = (owed += chance) >= 1;
    if (isKept) owed--;
    weights[at] = isKept ? 1 / chance : 0;
    (paths[start + at] as number) *= weights[at] as number;
  });
  return weights;
}
