/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is within its table */
import { filled, WIDTH, type Vector } from './vectors.js';
import { WEIGHTS } from './weights.js';

/** For each input, a weight for each output. The outputs come in fours. */
interface Layer {
  inputs: number;
  outputs: number;
  weights: Float64Array;
}

function layerOf(rows: readonly (readonly number[])[]): Layer {
  const outputs = 4 * Math.ceil(rows[0]!.length / 4);
  const weights = new Float64Array(rows.length * outputs);
  rows.forEach((row, input) =>
    row.forEach((weight, at) => (weights[input * outputs + at] = weight / 32)),
  );
  return { inputs: rows.length, outputs, weights };
}

export const LAYERS = Object.fromEntries(
  Object.entries(WEIGHTS).map(([name, rows]) => [name, layerOf(rows)]),
) as Record<keyof typeof WEIGHTS, Layer>;

// The inputs that are not 0, and where the weights of each begin.
const active = new Float64Array(2 * WIDTH);
const starts = new Int32Array(2 * WIDTH);

/** Adds a layer's outputs to `sum`. Most of a move's time is spent here. */
export function weigh(
  { inputs, outputs, weights }: Layer,
  vector: ArrayLike<number>,
  sum: Vector = filled(),
): Vector {
  let count = 0;
  for (let input = 0; input < inputs; input++) {
    const x = vector[input]!;
    active[count] = x;
    starts[count] = input * outputs;
    count += Number(x !== 0);
  }
  // Four sums at a time are twice as quick as one.
  for (let first = 0; first < outputs; first += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let input = 0; input < count; input++) {
      const x = active[input]!;
      const at = (starts[input]! + first) | 0;
      a += x * weights[at]!;
      b += x * weights[(at + 1) | 0]!;
      c += x * weights[(at + 2) | 0]!;
      d += x * weights[(at + 3) | 0]!;
    }
    sum[first]! += a;
    sum[first + 1]! += b;
    sum[first + 2]! += c;
    sum[first + 3]! += d;
  }
  return sum;
}

/** A layer whose outputs are all above 0, by a curve that is cheaper than `exp`. */
export function positive(layer: Layer, vector: Vector): Vector {
  const outputs = weigh(layer, vector);
  for (let at = 0; at < layer.outputs; at++) {
    const x = outputs[at]! - 1;
    const root = (x + Math.sqrt(x * x + 4)) / 2;
    outputs[at] = root * root;
  }
  return outputs;
}
