/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
// A decision needs thousands of short vectors, so they are lent from a pool and not allocated.

export type Vector = Float64Array;

/** How many numbers make a rating. The network's top layer has twice as many. */
export const WIDTH = 16;

const pool: Vector[] = [];
let lent = 0;

/** Takes back every vector. None may be kept beyond one evaluation, which never yields. */
export function reclaimVectors(): void {
  lent = 0;
}

/** A vector that has room for a layer's outputs, or for a number for each card. */
export function filled(value = 0): Vector {
  const vector = (pool[lent++] ??= new Float64Array(2 * WIDTH));
  for (let at = 0; at < 2 * WIDTH; at++) vector[at] = value;
  return vector;
}

export function add(sum: Vector, vector: Vector, factor = 1): Vector {
  for (let at = 0; at < WIDTH; at++) sum[at]! += factor * vector[at]!;
  return sum;
}

export function raiseTo(greatest: Vector, vector: Vector): void {
  for (let at = 0; at < WIDTH; at++) if (vector[at]! > greatest[at]!) greatest[at] = vector[at]!;
}

/** Makes each negative number 0. */
export function rectify(vector: Vector, count = WIDTH): Vector {
  for (let at = 0; at < count; at++) vector[at] = (vector[at]! + Math.abs(vector[at]!)) / 2;
  return vector;
}
