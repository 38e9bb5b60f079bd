/** @typedef {{ passed: number, failed: number }} Tally */

/**
 * What a runner's run counts for. A skipped test is a failure, and so is a runner that crashed, ran
 * nothing, or failed with no test to blame.
 * @param {{ passed: number, total: number } | undefined} report
 * @param {boolean} exitedCleanly
 * @returns {Tally}
 */
export function tally(report, exitedCleanly) {
  const { passed = 0, total = 0 } = report ?? {};
  const isSound = exitedCleanly && total > 0;
  return { passed, failed: Math.max(total - passed, isSound ? 0 : 1) };
}
