import { scoreOf, SKILLS, type Progress } from '@deerstalker/core/deduction';

/** The most that SCORM 1.2 keeps of a response, less a character for `Outbox` to change. */
const LONGEST = 255 - 1;

/** How it ended, and then each skill's marks as alone/helped/wrong. */
function responseOf(progress: Progress): string {
  const { ending, hints, attempts, tally } = progress;
  const skills = SKILLS.flatMap((skill) => {
    const counts = tally?.skills[skill];
    return counts ? `${skill} ${counts.alone}/${counts.helped}/${counts.wrong}` : [];
  });
  return [ending, `score ${scoreOf(progress)}`, `hints ${hints}`, `answers ${attempts}`, ...skills]
    .join('; ')
    .slice(0, LONGEST);
}

/** A row for each puzzle, finished or not, as an LMS takes rows only in order. */
export function interactionsOf(work: readonly (Progress | undefined)[]): Record<string, string> {
  const rows = work.map((progress, index) => ({
    id: `puzzle-${index + 1}`,
    type: 'performance',
    student_response: progress?.ending ? responseOf(progress) : 'unfinished',
    result: progress?.ending ? (progress.ending === 'shown' ? 'wrong' : 'correct') : 'neutral',
  }));
  return Object.fromEntries(
    rows.flatMap((row, index) =>
      Object.entries(row).map(([name, value]) => [`cmi.interactions.${index}.${name}`, value]),
    ),
  );
}
