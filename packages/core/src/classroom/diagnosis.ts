import { MISTAKES, SKILLS, sumResults, totalOf } from '../deduction/index.js';
import type { Mistake, Result, Skill, SkillRecord } from '../deduction/index.js';

/** Being stuck once, or two bad puzzles. One bad puzzle may be a slip. */
const LEAST_TROUBLE = 2;
/** A pupil who is secure in a skill has made this share of its marks alone, and this many. */
const SECURE = { share: 0.75, marks: 2 };

export type Standing = 'secure' | 'partly' | 'weak';

export const shareAlone = (record: SkillRecord): number => record.alone / (totalOf(record) || 1);

const isLacked = ({ trouble, met }: SkillRecord): boolean =>
  trouble >= Math.max(LEAST_TROUBLE, met);

export function standingOf(record: SkillRecord): Standing {
  if (isLacked(record)) return 'weak';
  const isSecure = shareAlone(record) >= SECURE.share && record.alone >= SECURE.marks;
  return isSecure && record.trouble < LEAST_TROUBLE ? 'secure' : 'partly';
}

/** The easiest skill that a pupil cannot yet use, as the harder ones rest on it. */
export function lackedSkill({ skills }: Result): Skill | undefined {
  return SKILLS.find((skill) => skills[skill] && isLacked(skills[skill]));
}

/** What a pupil would gain most from drilling, on evidence that may be too thin for `lackedSkill`. */
export function weakestSkill(result: Result): Skill | undefined {
  const shaky = SKILLS.flatMap((skill) => {
    const record = result.skills[skill];
    const isShaky = record?.trouble && standingOf(record) !== 'secure';
    return isShaky ? { skill, share: shareAlone(record) } : [];
  });
  return lackedSkill(result) ?? shaky.sort((one, other) => one.share - other.share)[0]?.skill;
}

/** The skill in which most pupils are weak, and their places in the list. */
export function skillToTeach(
  results: readonly Result[],
): { skill: Skill; pupils: number[] } | undefined {
  const weakIn = (skill: Skill): number[] =>
    results.flatMap(({ skills: { [skill]: record } }, index) =>
      record && standingOf(record) === 'weak' ? index : [],
    );
  return SKILLS.map((skill) => ({ skill, pupils: weakIn(skill) }))
    .filter(({ pupils }) => pupils.length)
    .sort((one, other) => other.pupils.length - one.pupils.length)[0];
}

/** The mistake that most pupils have made, and how many they are. */
export function commonestMistake(
  results: readonly Result[],
): { mistake: Mistake; count: number } | undefined {
  const { mistakes } = sumResults(results);
  const marksOf = (mistake: Mistake): number => mistakes[mistake] ?? 0;
  return MISTAKES.filter(marksOf)
    .map((mistake) => ({ mistake, count: results.filter((each) => each.mistakes[mistake]).length }))
    .sort(
      (one, other) => other.count - one.count || marksOf(other.mistake) - marksOf(one.mistake),
    )[0];
}
