import { exp } from '../../../engine/index.js';
import { INPUT_WEIGHTS, OUTPUT_WEIGHTS } from './weights.js';

/** The weights as the network reads them. Only the program that fits them changes these. */
export const ROWS: Float64Array[] = Object.values(INPUT_WEIGHTS).map((row) =>
  Float64Array.from(row, (weight) => weight / 100),
);
export const OUTPUT: Float64Array = Float64Array.from(OUTPUT_WEIGHTS, (weight) => weight / 100);

/** Each hidden unit's weighted sum of the inputs. */
export function sumsOf(inputs: readonly number[], sums: Float64Array): Float64Array {
  sums.fill(0);
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index] as number;
    const row = ROWS[index] as Float64Array;
    if (input)
      for (let unit = 0; unit < sums.length; unit++)
        (sums[unit] as number) += input * (row[unit] as number);
  }
  return sums;
}

/** Near 0 for a negative sum, and near the sum for a positive one. */
export const activation = (sum: number): number => (sum + Math.sqrt(sum * sum + 1)) / 2;

const scratch = new Float64Array(OUTPUT.length);

/** An heir's claim. A seat's chance to win is its share of the claims of all the living. */
export function claimOf(inputs: readonly number[]): number {
  const sums = sumsOf(inputs, scratch);
  let total = 0;
  for (let unit = 0; unit < sums.length; unit++)
    total += (OUTPUT[unit] as number) * activation(sums[unit] as number);
  return exp(total);
}
