const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;

/**
 * The median time of each job, in milliseconds. The jobs take turns, so that whatever else the
 * machine is doing falls on them alike.
 * @param {(() => void)[]} jobs
 * @returns {number[]}
 */
export function timeInTurns(jobs) {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () =>
    jobs.map((job) => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  ).slice(WARM_UP_ROUNDS);
  return jobs.map((_, job) => rounds.map((round) => round[job]).sort((a, b) => a - b)[ROUNDS >> 1]);
}
