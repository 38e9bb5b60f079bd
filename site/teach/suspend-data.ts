import { formatProgress, parseProgress } from '@deerstalker/core/deduction';

/** What SCORM 1.2 keeps, less a character for `Outbox` to change. */
const LONGEST = 4096 - 1;

export interface SuspendData {
  /** The id of the package's puzzles. The first packages wrote none. */
  lesson?: string;
  /** Whether the work was done for no credit. */
  practice: boolean;
  /** Each puzzle's `progress`. */
  work: string[];
}

/** `lesson:` or `lesson:practice:`, and then the work with commas between. */
export function parseSuspendData(text: string): SuspendData {
  const parts = text.trim().split(':');
  const work = (parts.pop() as string).split(',');
  return { lesson: parts[0], practice: parts[1] === 'practice', work };
}

function withoutMarks(code: string, onlyFinished: boolean): string {
  try {
    const progress = parseProgress(code);
    return onlyFinished && !progress.ending ? code : formatProgress({ ...progress, marks: [] });
  } catch {
    return '';
  }
}

/** Where it is too long, finished puzzles give up their marks, and then others. Scores never change. */
export function formatSuspendData(
  { lesson, practice, work }: SuspendData,
  current: number,
): string {
  const kept = Array.from(work, (code = '') => code);
  const text = (): string => `${lesson}:${practice ? 'practice:' : ''}${kept.join()}`;
  for (const onlyFinished of [true, false]) {
    for (const [index, code] of kept.entries())
      if (index !== current && text().length > LONGEST)
        kept[index] = withoutMarks(code, onlyFinished);
  }
  return text();
}
