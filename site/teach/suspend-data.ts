import { formatProgress, parseProgress, type Progress } from '@deerstalker/core/deduction';

/** What SCORM 1.2 keeps, less a character for `Outbox` to change. */
const LONGEST = 4096 - 1;

export interface SuspendData {
  /** The id of the package's puzzles. The first packages wrote none. */
  lesson?: string;
  /** Whether the work was done for no credit. */
  practice: boolean;
  /** What chooses this attempt's puzzles, in a package that has new ones for each. */
  take?: string;
  /** The best score of the attempts before it. */
  best?: number;
  /** Each puzzle's `progress`. */
  work: string[];
}

/** `lesson:`, any of `practice:`, `take=…:` and `best=…:`, and then the work with commas between. */
export function parseSuspendData(text: string): SuspendData {
  const parts = text.trim().split(':');
  const work = (parts.pop() as string).split(',');
  const [take, best] = ['take=', 'best='].map((name) =>
    parts.find((part) => part.startsWith(name))?.slice(name.length),
  );
  return {
    lesson: parts[0],
    practice: parts[1] === 'practice',
    take,
    best: best ? Number(best) : undefined,
    work,
  };
}

/** What can be left out of a puzzle's work, the least missed first. None of it changes a score. */
const CUTS: readonly ((progress: Progress) => Partial<Progress>)[] = [
  ({ ending }) => (ending ? { paid: undefined } : {}),
  ({ ending }) => (ending ? { marks: [] } : {}),
  () => ({ paid: undefined, tallied: [] }),
  () => ({ tally: undefined }),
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
  { lesson, practice, take, best, work }: SuspendData,
  current: number,
): string {
  const kept = Array.from(work, (code = '') => code);
  const fields = [
    lesson,
    practice && 'practice',
    take && `take=${take}`,
    best !== undefined && `best=${best}`,
  ];
  const text = (): string => `${fields.filter(Boolean).join(':')}:${kept.join()}`;
  for (const cut of CUTS) {
    for (const [index, code] of kept.entries())
      if (index !== current && text().length > LONGEST) kept[index] = shorten(code, cut);
  }
  return text();
}
