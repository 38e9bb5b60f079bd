import { RecordError } from '../../engine/errors.js';
import { unwrap, wrap } from '../../records/code.js';
import { formatNumbers } from '../../records/digits.js';
import { listNumbers, readerOf, textNumbers } from '../../records/number-reader.js';
import { checkFormat } from '../../records/replay.js';
import { MISTAKES } from '../skills/mistakes.js';
import { SKILLS, type Skill } from '../skills/skills.js';
import { countNumbers, readCounts, readSparse, sparseNumbers } from '../skills/tally.js';
import { totalOf, type MarkCounts } from '../skills/tally.js';
import { ENDINGS, type Progress } from './progress.js';
import { meanScore, resultOf, type Result } from './result.js';

export const RESULT_PREFIX = 'DR';
const FORMAT = 1;
const LONGEST_LEARNER = 200;

/** A result, and whose it is. */
export interface HandIn extends Result {
  learner: string;
  /** The assignment's id, or 0 for a puzzle on its own. */
  assignment: number;
  /** The pupil's number in the assignment. For a puzzle on its own, a digest of the puzzle. */
  pupil: number;
  /** How many puzzles were set. */
  planned: number;
}

export interface PuzzleResult {
  /** Empty if no name was given. */
  learner: string;
  /** Out of 100: the mean of the finished puzzles. */
  score: number;
  /** Whether every finished puzzle was deduced. */
  deduced: boolean;
  /** The marks of each skill that came up. */
  skills: Partial<Record<Skill, MarkCounts>>;
}

/** The format, the assignment, the pupil, the number planned, the outcomes, skills, mistakes and name. */
export function formatHandIn(handIn: HandIn): string {
  const { learner, assignment, pupil, planned, outcomes, skills, mistakes } = handIn;
  const numbers = [
    ...[FORMAT, assignment, pupil, planned],
    ...listNumbers(outcomes, ({ score, ending, hadHints }) => [
      (2 * score + Number(hadHints)) * ENDINGS.length + ENDINGS.indexOf(ending),
    ]),
    ...sparseNumbers(SKILLS, skills, (each) => [...countNumbers(each), each.met, each.trouble]),
    ...sparseNumbers(MISTAKES, mistakes, (count) => [count]),
    ...textNumbers([...learner].slice(0, LONGEST_LEARNER).join('')),
  ];
  return wrap(formatNumbers(numbers), RESULT_PREFIX);
}

/** The result code of a puzzle that is part of no assignment. */
export function formatPuzzleResult(progress: Progress, learner = ''): string {
  const pupil = progress.puzzle ?? 0;
  return formatHandIn({ ...resultOf([progress]), learner, assignment: 0, pupil, planned: 1 });
}

/** Throws a `RecordError` that names the fault. */
export function parseHandIn(code: string): HandIn {
  const [format, ...numbers] = unwrap(code, RESULT_PREFIX);
  checkFormat(format);
  const { next, list, text } = readerOf(numbers);
  const [assignment, pupil, planned] = [next(), next(), next()];
  const outcomes = list(next).map((number) => {
    const [rest, ending] = [Math.floor(number / ENDINGS.length), ENDINGS[number % ENDINGS.length]];
    const score = Math.floor(rest / 2);
    if (!ending || score > 100) throw new RecordError('damaged', 'it holds no result');
    return { score, ending, hadHints: rest % 2 === 1 };
  });
  const skills = readSparse(SKILLS, next, () => ({
    ...readCounts(next),
    met: next(),
    trouble: next(),
  }));
  const mistakes = readSparse(MISTAKES, next, next);
  return { assignment, pupil, planned, outcomes, skills, mistakes, learner: text() };
}

/** Reads the `result` of a puzzle, or the code that ends an assignment. Throws a `RecordError`. */
export function parseResult(code: string): PuzzleResult {
  const handIn = parseHandIn(code);
  const { learner, outcomes } = handIn;
  const skills = Object.entries(handIn.skills)
    .filter(([, record]) => totalOf(record))
    .map(([skill, { alone, helped, wrong }]) => [skill, { alone, helped, wrong }]);
  return {
    learner,
    score: meanScore(handIn),
    deduced: outcomes.length > 0 && outcomes.every(({ ending }) => ending === 'deduced'),
    skills: Object.fromEntries(skills),
  };
}
