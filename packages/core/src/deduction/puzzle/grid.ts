// What a pupil's grid holds, and what help it calls for.
import type { Fact } from '../model/case-file.js';
import type { Step } from '../proof/step.js';
import type { NamedMistake } from '../skills/mistakes.js';
import { cellAt, type AssessedPuzzle, type SolvablePuzzle } from './assessed-puzzle.js';
import { mistakeFinder } from './judge-by-grid.js';
import { judgeMark, marksAgree, nextStep, type Verdict } from './marking.js';
import type { Progress } from './progress.js';

export type CheckedMark = Verdict & Partial<NamedMistake> & { mark: Fact; cell: number };

export type Help =
  | { kind: 'slip'; slip: CheckedMark }
  | { kind: 'hint'; step: Step & { index: number } }
  | { kind: 'ready' };

/** The ticks and crosses. */
export function factsOf({ cells }: AssessedPuzzle, marks: Progress['marks']): Fact[] {
  return cells.flatMap((cell, index) => {
    const mark = marks[index];
    return mark === 'yes' || mark === 'no' ? { ...cell, holds: mark === 'yes' } : [];
  });
}

export function checkMarks(puzzle: SolvablePuzzle, marks: readonly Fact[]): CheckedMark[] {
  const checked = marks.map((mark) => ({
    ...judgeMark(puzzle.caseFile, mark),
    mark,
    cell: cellAt(puzzle, mark),
  }));
  const proven = checked.flatMap(({ verdict, mark }) => (verdict === 'proven' ? mark : []));
  const findMistake = mistakeFinder(puzzle, proven);
  return checked.map((each) =>
    each.verdict === 'proven' ? each : { ...each, ...findMistake(each.mark) },
  );
}

/** A faulty mark is pointed out before any step is. */
export function helpFor(puzzle: SolvablePuzzle, marks: readonly Fact[]): Help {
  const { caseFile, verdict } = puzzle;
  const checked = checkMarks(puzzle, marks);
  const fault = (kind: Verdict['verdict']): CheckedMark | undefined =>
    checked.find((each) => each.verdict === kind);
  const slip = fault('wrong') ?? (marksAgree(caseFile, marks) ? undefined : fault('unproven'));
  if (slip) return { kind: 'slip', slip };
  const step = nextStep(caseFile, verdict, marks);
  return step ? { kind: 'hint', step } : { kind: 'ready' };
}
