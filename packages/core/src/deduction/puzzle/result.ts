import type { Mistake } from '../skills/mistakes.js';
import { SKILLS, type Skill } from '../skills/skills.js';
import { EMPTY_TALLY, NO_MARKS, type MarkCounts, type Tally } from '../skills/tally.js';
import { scoreOf, type Ending, type Progress } from './progress.js';

/** One skill, over several puzzles. */
export interface SkillRecord extends MarkCounts {
  /** The puzzles in which it came up. */
  met: number;
  /** 2 for each in which the pupil was stuck at it, and 1 for any other with most of its marks not made alone. */
  trouble: number;
}

/** A pupil's work, without the grids. */
export interface Result {
  /** Of each finished puzzle. */
  outcomes: { score: number; ending: Ending; hadHints: boolean }[];
  skills: Partial<Record<Skill, SkillRecord>>;
  mistakes: Tally['mistakes'];
}

function troubleWith({ skills, stuck }: Tally, skill: Skill): number {
  const { alone, helped, wrong } = skills[skill] ?? NO_MARKS;
  return stuck[skill] ? 2 : Number(helped + wrong > alone);
}

function resultOfOne(progress: Progress): Result {
  const { ending, tally = EMPTY_TALLY } = progress;
  const met = SKILLS.filter((skill) => tally.skills[skill] || tally.stuck[skill]);
  const recordOf = (skill: Skill): SkillRecord => ({
    ...(tally.skills[skill] ?? NO_MARKS),
    met: 1,
    trouble: troubleWith(tally, skill),
  });
  return {
    outcomes: ending ? [{ score: scoreOf(progress), ending, hadHints: progress.hints > 0 }] : [],
    skills: Object.fromEntries(met.map((skill) => [skill, recordOf(skill)])),
    mistakes: tally.mistakes,
  };
}

function added<Key extends string, Counts extends Partial<Record<Key, number>>>(
  one: Counts,
  other: Counts | undefined,
): Counts {
  const sum: Partial<Record<Key, number>> = { ...other };
  for (const key of Object.keys(one) as Key[]) sum[key] = (sum[key] ?? 0) + (one[key] ?? 0);
  return sum as Counts;
}

export function sumResults(results: readonly Result[]): Result {
  const sum: Result = { outcomes: [], skills: {}, mistakes: {} };
  for (const { outcomes, skills, mistakes } of results) {
    sum.outcomes.push(...outcomes);
    sum.mistakes = added<Mistake, Result['mistakes']>(mistakes, sum.mistakes);
    for (const skill of SKILLS) {
      const record = skills[skill];
      if (record)
        sum.skills[skill] = added<keyof SkillRecord, SkillRecord>(record, sum.skills[skill]);
    }
  }
  return sum;
}

export const resultOf = (work: readonly Progress[]): Result => sumResults(work.map(resultOfOne));

/** The mean of the finished puzzles, or 0. */
export function meanScore({ outcomes }: Result): number {
  return Math.round(outcomes.reduce((sum, { score }) => sum + score, 0) / (outcomes.length || 1));
}
