import { formatProgress, parseProgress, type Progress } from '@deerstalker/core/deduction';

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

/** What can be left out of a puzzle's work, the least missed first. None of it changes a score. */
const CUTS: readonly ((progress: Progress) => Partial<Progress>)[] = [
  ({ ending }) => (ending ? { paid: undefined } : {}),
  ({ ending }) => (ending ? { marks: [] } : {}),
  () => ({ paid: undefined }),
  () => ({ marks: [] }),
];

function shorten(code: string, cut: (typeof CUTS)[number]): string {
  try {
    const progress = parseProgress(code);
    return formatProgress({ ...progress, ...cut(progress) });
  } catch {
    return '';
  }
}

/** Cuts no more than it must to fit, and never the work on the open puzzle. */
export function formatSuspendData(
  { lesson, practice, work }: SuspendData,
  current: number,
): string {
  const kept = Array.from(work, (code = '') => code);
  const text = (): string => `${lesson}:${practice ? 'practice:' : ''}${kept.join()}`;
  for (const cut of CUTS) {
    for (const [index, code] of kept.entries())
      if (index !== current && text().length > LONGEST) kept[index] = shorten(code, cut);
  }
  return text();
}
