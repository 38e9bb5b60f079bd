import { isTooHard } from '../model/budget.js';
import type { Fact } from '../model/case-file.js';
import { skillOf, type Skill } from '../skills/skills.js';
import { EMPTY_TALLY, withMark, type JudgedMark } from '../skills/tally.js';
import type { SolvablePuzzle } from './assessed-puzzle.js';
import { factsOf } from './grid.js';
import { judgeByGrid, skillNeeded } from './judge-by-grid.js';
import { judgeMark } from './marking.js';
import { NOTHING_PAID, type Progress } from './progress.js';

/** A square's bits in `tallied`. */
const BITS = { no: 1, yes: 2 };

function hintedSkill(puzzle: SolvablePuzzle, progress: Progress, mark: Fact): Skill | undefined {
  const isMark = ({ card, holder, holds }: Fact): boolean =>
    card === mark.card && holder === mark.holder && holds === mark.holds;
  const { stages } = progress.paid ?? NOTHING_PAID;
  const step = puzzle.verdict.steps.find(({ facts }, index) => stages[index] && facts.some(isMark));
  return step && skillOf(step.rule);
}

function judgeUnlessTooHard(...asked: Parameters<typeof judgeByGrid>): JudgedMark | undefined {
  try {
    return judgeByGrid(...asked);
  } catch (error) {
    if (isTooHard(error)) return undefined;
    throw error;
  }
}

function judge(puzzle: SolvablePuzzle, progress: Progress, cell: number): JudgedMark | undefined {
  const { marks, tallied = [], checks, peeked, paid = NOTHING_PAID } = progress;
  const mark = { ...puzzle.cells[cell], holds: marks[cell] === 'yes' } as Fact;
  const hinted = hintedSkill(puzzle, progress, mark);
  if (hinted) return { skill: hinted, way: 'helped' };
  const others = factsOf(puzzle, marks.with(cell, undefined));
  const judged = judgeUnlessTooHard(puzzle, others, mark);
  const isCorrected = !!tallied[cell] && (checks > 0 || paid.slips.includes(cell));
  return judged?.way === 'alone' && (peeked || isCorrected) ? { ...judged, way: 'helped' } : judged;
}

/** Adds a square's tick or cross to the tally, unless it has been there before. */
export function tallyMark(puzzle: SolvablePuzzle, progress: Progress, cell: number): Progress {
  const { marks, tally = EMPTY_TALLY, tallied = [] } = progress;
  const mark = marks[cell];
  const bit = mark === 'yes' || mark === 'no' ? BITS[mark] : 0;
  if (!bit || (tallied[cell] ?? 0) & bit) return progress;
  const judged = judge(puzzle, progress, cell);
  const fact = { ...puzzle.cells[cell], holds: mark === 'yes' } as Fact;
  // A sound step from a wrong mark must be undone with it, which says no more of the pupil.
  const isCarried =
    judged?.way === 'alone' && judgeMark(puzzle.caseFile, fact).verdict !== 'proven';
  const bits = isCarried ? BITS.no | BITS.yes : bit;
  return {
    ...progress,
    tally: judged ? withMark(tally, judged) : tally,
    tallied: puzzle.cells.map((_, each) => (tallied[each] ?? 0) | (each === cell ? bits : 0)),
  };
}

/** A square goes through a cross on its way to a tick, so it is tallied only once the pupil leaves it. */
export function tallyLastMark(puzzle: SolvablePuzzle, progress: Progress): Progress {
  const { lastPressed, ...rest } = progress;
  return lastPressed === undefined ? progress : tallyMark(puzzle, rest, lastPressed);
}

/**
 * Notes that the pupil could not take the next step. An empty or a faulty grid does not show which
 * that is. Unless they were told the step, one who has used its skill stopped for another reason.
 */
export function tallyStuck(puzzle: SolvablePuzzle, progress: Progress, wasTold = false): Progress {
  const { tally = EMPTY_TALLY, hints } = progress;
  const marks = factsOf(puzzle, progress.marks);
  const isSound = marks.every((mark) => judgeMark(puzzle.caseFile, mark).verdict === 'proven');
  const skill = isSound && (marks.length || hints) ? skillNeeded(puzzle, marks) : undefined;
  if (!skill || (!wasTold && tally.skills[skill]?.alone)) return progress;
  return { ...progress, tally: { ...tally, stuck: { ...tally.stuck, [skill]: true } } };
}
