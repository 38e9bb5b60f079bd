import { HARDEST, resultOf, scoreOf, type Progress, type Skill } from '../deduction/index.js';
import { weakestSkill } from './diagnosis.js';

type Task = { level: number } | { skill: Skill };

/** A deduced answer that scores this much moves a pupil up a level. Under the other moves them down. */
const SCORES = { up: 85, down: 50 };
/** After so many drills in a row, the pupil has a whole puzzle again. */
const MOST_DRILLS = 2;

function levelAfter(level: number, progress: Progress, isWeak: boolean): number {
  const score = progress.ending === 'deduced' ? scoreOf(progress) : 0;
  if (score < SCORES.down) return Math.max(1, level - 1);
  return score >= SCORES.up && !isWeak ? Math.min(HARDEST, level + 1) : level;
}

/** A drill on the skill that went worst in the last puzzle, or else a puzzle at the level reached. */
export function nextInPractice(first: number, done: readonly Progress[]): Task {
  let [level, drills] = [first, 0];
  let skill: Skill | undefined;
  for (const progress of done) {
    const weak = weakestSkill(resultOf([progress]));
    if (!skill) level = levelAfter(level, progress, !!weak);
    skill = drills < MOST_DRILLS ? weak : undefined;
    drills = skill ? drills + 1 : 0;
  }
  return skill ? { skill } : { level };
}
