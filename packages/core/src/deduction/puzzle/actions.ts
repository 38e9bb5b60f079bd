// All that a pupil can do to a puzzle. An element and a server apply the same actions alike.
import { cellAt, type SolvablePuzzle } from './assessed-puzzle.js';
import { factsOf, helpFor } from './grid.js';
import { checkRevealsAnswer, deducedCards, judgeMark } from './marking.js';
import {
  digestOf,
  LAST_STAGE,
  NOTHING_PAID,
  type Ending,
  type Paid,
  type Progress,
} from './progress.js';
import { tallyLastMark, tallyMark, tallyStuck } from './tally-marks.js';

export type Action =
  | { type: 'mark'; cell: number; mark?: Progress['marks'][number] }
  | { type: 'answer'; cards: string[] }
  /** `hint` buys the next stage of help. `peek` shows a whole deal, and so the answer. */
  | { type: 'clear' | 'hint' | 'check' | 'peek' | 'giveUp' };

function withMarks(
  { cells }: SolvablePuzzle,
  progress: Progress,
  changed: readonly number[],
  mark: Progress['marks'][number],
): Progress {
  const marks = cells.map((_, cell) => (changed.includes(cell) ? mark : progress.marks[cell]));
  return { ...progress, marks };
}

function pay(progress: Progress, what: 'hints' | 'checks', bought: Partial<Paid>): Progress {
  const paid = { ...(progress.paid ?? NOTHING_PAID), ...bought };
  return { ...progress, [what]: progress[what] + 1, paid };
}

function hint(puzzle: SolvablePuzzle, progress: Progress): Progress {
  const { slips, stages } = progress.paid ?? NOTHING_PAID;
  const help = helpFor(puzzle, factsOf(puzzle, progress.marks));
  if (help.kind === 'ready') return progress;
  if (help.kind === 'slip') {
    const { cell } = help.slip;
    return slips.includes(cell) ? progress : pay(progress, 'hints', { slips: [...slips, cell] });
  }
  const { index, facts } = help.step;
  const stage = (stages[index] ?? 0) + 1;
  const paid =
    stage > LAST_STAGE
      ? progress
      : pay(progress, 'hints', { stages: { ...stages, [index]: stage } });
  if (stage < LAST_STAGE) return paid;
  const cells = facts.map((fact) => cellAt(puzzle, fact));
  const marked = withMarks(
    puzzle,
    tallyStuck(puzzle, paid, true),
    cells,
    facts[0]?.holds ? 'yes' : 'no',
  );
  return cells.reduce((each, cell) => tallyMark(puzzle, each, cell), marked);
}

const peek = (progress: Progress): Progress =>
  progress.peeked ? progress : { ...progress, peeked: true };

function check(puzzle: SolvablePuzzle, progress: Progress): Progress {
  const { caseFile } = puzzle;
  const marks = factsOf(puzzle, progress.marks);
  const checked = digestOf(JSON.stringify(marks));
  const isFaulty = marks.some((mark) => judgeMark(caseFile, mark).verdict !== 'proven');
  const isNew = checked !== progress.paid?.checked;
  const paid = isFaulty && isNew ? pay(progress, 'checks', { checked }) : progress;
  return checkRevealsAnswer(caseFile, marks) ? peek(paid) : paid;
}

const end = (progress: Progress, ending: Ending): Progress => ({
  ...progress,
  ending,
  tallied: [],
});

function answer(puzzle: SolvablePuzzle, before: Progress, cards: readonly string[]): Progress {
  const { caseFile, verdict } = puzzle;
  const { solution, steps } = verdict;
  const progress = { ...before, attempts: before.attempts + 1 };
  const isRight = cards.length === solution.length && solution.every((id) => cards.includes(id));
  const shown = deducedCards(caseFile, steps, factsOf(puzzle, before.marks));
  if (shown.length === solution.length)
    return isRight ? end(progress, before.peeked ? 'guessed' : 'deduced') : progress;
  const stuck = tallyStuck(puzzle, progress);
  return isRight ? end(stuck, 'guessed') : stuck;
}

/** The work after an action. A finished puzzle never changes. */
export function applyAction(puzzle: SolvablePuzzle, before: Progress, action: Action): Progress {
  if (before.ending) return before;
  const staysOnSquare = action.type === 'mark' && action.cell === before.lastPressed;
  const progress = staysOnSquare ? before : tallyLastMark(puzzle, before);
  switch (action.type) {
    case 'mark':
      if (!puzzle.cells[action.cell]) return before;
      return {
        ...withMarks(puzzle, progress, [action.cell], action.mark),
        lastPressed: action.cell,
      };
    case 'clear':
      return { ...progress, marks: [] };
    case 'hint':
      return hint(puzzle, progress);
    case 'check':
      return check(puzzle, progress);
    case 'peek':
      return peek(progress);
    case 'answer':
      return answer(puzzle, progress, action.cards);
    case 'giveUp':
      return end(tallyStuck(puzzle, progress), 'shown');
  }
}
