import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { deduce } from 'deerstalker/core';
import { positions } from '../deduction/positions.js';
import { countPlainly } from '../deduction/reference-counter.js';
import { factsBySat, factsIn, startSolver } from '../deduction/sat-facts.js';
import type { Figure } from '../figure.js';
import { median } from '../ranking.js';
import { AGREEMENT_PERCENT, CERTAINTY_SPEED, COUNTING_SPEED } from '../targets.js';
import { timed } from '../timing.js';

export function* measure(): Generator<Figure> {
  // Each warms up on other positions, so that remembering answers would gain nothing.
  positions('warm-up').forEach((caseFile, index) => {
    deduce(caseFile);
    if (index % 10 === 5) countPlainly(caseFile);
    if (index % 10 === 5) factsBySat(startSolver(), caseFile);
  });

  const cases = positions('bench');
  // Each has a pass of its own, so that neither pays for collecting the other's garbage.
  const counting = timed(() => cases.map((caseFile) => deduce(caseFile)));
  const finding = timed(() => cases.map((caseFile) => factsIn(deduce(caseFile).chance)));
  const plain = timed(() => cases.map(countPlainly));
  const agreed = counting.result.filter((answer, index) =>
    isDeepStrictEqual(answer, plain.result[index]),
  ).length;
  const against = (ours: { ms: number }, theirs: { ms: number }): string =>
    `${ours.ms.toFixed(0)} ms against ${theirs.ms.toFixed(0)} for ${cases.length} positions`;
  yield {
    what: 'deduce: agreement with the reference counter',
    value: (100 * agreed) / cases.length,
    unit: '%',
    target: AGREEMENT_PERCENT,
    detail: `${agreed} of ${cases.length} positions, in every count and chance`,
  };
  yield {
    what: 'deduce: speed against the reference counter',
    value: plain.ms / counting.ms,
    unit: 'times',
    target: COUNTING_SPEED,
    detail: against(counting, plain),
  };

  const rounds = Array.from({ length: 11 }, (_, round) => {
    const others = positions(`round ${round}`);
    others.forEach(deduce);
    return timed(() => cases.forEach(deduce));
  });
  const warm = median(rounds, ({ ms }) => ms);
  yield {
    what: 'deduce: the same, once the engine has compiled it all',
    value: plain.ms / warm.ms,
    unit: 'times',
    detail: against(warm, plain),
  };

  const sat = { ms: 0 };
  for (const [index, caseFile] of cases.entries()) {
    const solver = startSolver();
    const { result, ms } = timed(() => factsBySat(solver, caseFile));
    assert.deepEqual(finding.result[index], result);
    sat.ms += ms;
  }
  yield {
    what: 'deduce: all certain facts, speed against MiniSat',
    value: sat.ms / finding.ms,
    unit: 'times',
    target: CERTAINTY_SPEED,
    detail: `${against(finding, sat)}, with the same facts found; logic-solver's start-up is not timed`,
  };
}
