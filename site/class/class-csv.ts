import { lackedSkill, standingOf, type PupilResult } from '@deerstalker/core/classroom';
import { meanScore, MISTAKES, SKILLS, WAYS } from '@deerstalker/core/deduction';
import { mistakeName, skillName } from '../classroom/names.js';
import { t as translateShared } from '../classroom/words.js';
import { formatCsv } from '../csv.js';
import { countEndings } from './class-table.js';
import { t } from './words.js';

const FIRST = [
  'pupil',
  'done',
  'set',
  'score',
  'deduced',
  'hinted',
  'guessed',
  'shown',
  'needs',
] as const;

/** Each number has a column, as a spreadsheet would read "7/8" as a date. Those with no result have an empty row. */
export function classCsv(pupils: readonly PupilResult[], missing: readonly string[]): string {
  const headings = [
    ...FIRST.map((column) => t(column)),
    ...SKILLS.map(skillName),
    ...SKILLS.flatMap((skill) => WAYS.map((way) => `${skillName(skill)}: ${t(`way.${way}`)}`)),
    ...MISTAKES.map(mistakeName),
  ];
  const rows = pupils.map((pupil) => {
    const { name, outcomes, planned, skills, mistakes } = pupil;
    const lacked = lackedSkill(pupil);
    return [
      ...[name, outcomes.length, planned, outcomes.length ? meanScore(pupil) : ''],
      ...Object.values(countEndings(pupil)),
      lacked ? skillName(lacked) : '',
      ...SKILLS.map((skill) =>
        skills[skill] ? translateShared(`standing.${standingOf(skills[skill])}`) : '',
      ),
      ...SKILLS.flatMap((skill) => WAYS.map((way) => skills[skill]?.[way] ?? '')),
      ...MISTAKES.map((mistake) => mistakes[mistake] ?? 0),
    ];
  });
  const absent = missing.map((name) => headings.map((_, column) => (column ? '' : name)));
  return formatCsv([headings, ...rows, ...absent]);
}
