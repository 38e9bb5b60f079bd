// What the projector steps through. Each is a puzzle dealt for it alone, so it spoils nobody's score.
import { makeMistakeExample } from '@deerstalker/core/classroom';
import {
  cardsIn,
  makeAssessedPuzzle,
  MISTAKES,
  NO_PROGRESS,
  SKILLS,
} from '@deerstalker/core/deduction';
import type { Categories, Mistake, Skill } from '@deerstalker/core/deduction';
import { freshSeed } from '@deerstalker/core/engine';
import { Attempt, LEVELS } from '@deerstalker/elements/worksheet';
import { levelName, mistakeName, skillName } from '../classroom/names.js';
import { t } from './words.js';

export interface Example {
  attempt: Attempt;
  /** Each puts the grid in a state, beside a question for the class. The last opens the worked solution. */
  stages: { ask: string; show(): void }[];
}

export const TOPICS = { solutionsByLevel: LEVELS, solutionsBySkill: SKILLS, mistakes: MISTAKES };

export function topicName(topic: string): string {
  if (MISTAKES.includes(topic as Mistake)) return mistakeName(topic as Mistake);
  return SKILLS.includes(topic as Skill) ? skillName(topic as Skill) : levelName(topic);
}

function solutionStage(attempt: Attempt): Example['stages'][number] {
  return {
    ask: t('askSolution'),
    show() {
      attempt.progress = NO_PROGRESS;
      attempt.panel = { kind: 'solution', index: 0 };
    },
  };
}

/** Yields often: run it with `inSlices`. */
export function* makeExample(deck: Categories, topic: string): Generator<void, Example> {
  const seed = freshSeed();
  if (!MISTAKES.includes(topic as Mistake)) {
    const asked = SKILLS.includes(topic as Skill) ? { skill: topic } : { level: Number(topic) };
    const attempt = new Attempt(yield* makeAssessedPuzzle(deck, { ...asked, seed }));
    return { attempt, stages: [solutionStage(attempt)] };
  }
  const { puzzle, fault } = yield* makeMistakeExample(deck, { seed, mistake: topic as Mistake });
  const attempt = new Attempt(puzzle);
  const marks = puzzle.cells.map((_, cell) =>
    cell === fault.cell ? (fault.mark.holds ? 'yes' : 'no') : undefined,
  );
  const clue =
    fault.clue ??
    puzzle.caseFile.clues.findIndex((each) => cardsIn(each).includes(fault.mark.card));
  const read = (marked: typeof marks): void => {
    attempt.progress = { ...NO_PROGRESS, marks: marked };
    attempt.read((puzzle.sources[clue] ?? 1) - 1);
  };
  const stages = [
    { ask: t('askClue'), show: () => read([]) },
    { ask: t('askMark'), show: () => read(marks) },
    { ask: t('askWhy'), show: () => attempt.showVerdicts() },
  ];
  return { attempt, stages: [...stages, solutionStage(attempt)] };
}
