import type { Fact } from '../model/case-file.js';
import { numberCase } from '../model/numbered-case.js';
import { Inference } from '../skills/inference.js';
import { mistakeOf, MISUSED, type NamedMistake } from '../skills/mistakes.js';
import { SKILL_LEVELS, skillOf, type Skill } from '../skills/skills.js';
import type { JudgedMark } from '../skills/tally.js';
import type { SolvablePuzzle } from './assessed-puzzle.js';
import { judgeMark, nextStep } from './marking.js';

/** The skill of the first step of the solution that these marks lack. */
export function skillNeeded(puzzle: SolvablePuzzle, marks: readonly Fact[]): Skill | undefined {
  const step = nextStep(puzzle.caseFile, puzzle.verdict, marks);
  return step && skillOf(step.rule);
}

/**
 * What a mark says of a pupil, given the other marks on the grid. A sound step from a wrong mark
 * counts as sound. `undefined` for a true mark that is several steps ahead of the grid.
 */
export function judgeByGrid(
  puzzle: SolvablePuzzle,
  others: readonly Fact[],
  mark: Fact,
): JudgedMark | undefined {
  const { caseFile } = puzzle;
  const inference = new Inference(numberCase(caseFile), others);
  const direct = inference.directSkill(mark);
  if (judgeMark(caseFile, mark).verdict === 'proven') {
    const skill = direct ?? inference.hardSkill(mark);
    return skill && { skill, way: 'alone' };
  }
  const ignored = inference.directSkill({ ...mark, holds: !mark.holds });
  if (direct && !ignored) return { skill: direct, way: 'alone' };
  const { mistake } = mistakeOf(caseFile, inference, mark) ?? {};
  if (!mistake) return ignored && { skill: ignored, way: 'wrong' };
  const misused = MISUSED[mistake];
  const needed = skillNeeded(puzzle, others);
  // Someone who has come to a harder step and marks this has guessed, rather than misread a clue.
  const isGuess = !misused || (needed && SKILL_LEVELS[needed] > SKILL_LEVELS[misused]);
  const skill = isGuess ? needed : misused;
  return skill && { skill, way: 'wrong', mistake };
}

/** Names the mistake behind any mark that is not proven, by the marks that are. */
export function mistakeFinder(
  { caseFile }: SolvablePuzzle,
  proven: readonly Fact[],
): (mark: Fact) => NamedMistake | undefined {
  const inference = new Inference(numberCase(caseFile), proven);
  return (mark) => mistakeOf(caseFile, inference, mark);
}
