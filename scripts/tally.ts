export interface Tally {
  passed: number;
  failed: number;
}

/**
 * What a runner's run counts for. A skipped test is a failure, and so is a runner that crashed, ran
 * nothing, or failed with no test to blame.
 */
export function tally(
  report: { passed: number; total: number } | undefined,
  exitedCleanly: boolean,
): Tally {
  const { passed = 0, total = 0 } = report ?? {};
  const isSound = exitedCleanly && total > 0;
  return { passed, failed: Math.max(total - passed, isSound ? 0 : 1) };
}
