import { median } from './ranking.js';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;

export function timed<Result>(job: () => Result): { result: Result; ms: number } {
  const start = performance.now();
  const result = job();
  return { result, ms: performance.now() - start };
}

/**
 * The median time of each of two jobs, in milliseconds. They take turns, so that other load on the
 * machine slows both alike.
 */
export function timeInTurns(one: () => void, other: () => void): [number, number] {
  const rounds = Array.from(
    { length: WARM_UP_ROUNDS + ROUNDS },
    () => [timed(one).ms, timed(other).ms] as const,
  ).slice(WARM_UP_ROUNDS);
  const medianOf = (job: 0 | 1): number => median(rounds, (round) => round[job])[job];
  return [medianOf(0), medianOf(1)];
}
