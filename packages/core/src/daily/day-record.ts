import * as v from 'valibot';
import { formatProgress, mergeProgress, parseProgress } from '../deduction/index.js';
import type { Progress } from '../deduction/index.js';
import { RecordError } from '../engine/errors.js';

/** One reader's work on one day's puzzle. Days are puzzle numbers, by the reader's calendar. */
export interface DayRecord {
  progress: Progress;
  begun: number;
  finished?: number;
  /** How many minutes the reader's clock was ahead of UTC. */
  offset: number;
}

const FORMAT = 1;
const WHOLE = v.pipe(v.number(), v.integer());
const STORED = v.object({
  format: v.literal(FORMAT),
  progress: v.string(),
  begun: WHOLE,
  finished: v.optional(WHOLE),
  offset: v.number(),
});

export function formatDayRecord({ progress, begun, finished, offset }: DayRecord): string {
  const stored = { format: FORMAT, progress: formatProgress(progress), begun, finished, offset };
  return JSON.stringify(stored);
}

/** Throws a `RecordError`. */
export function parseDayRecord(text: string): DayRecord {
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new RecordError('damaged', 'it is not JSON');
  }
  if (typeof stored?.format === 'number' && stored.format > FORMAT)
    throw new RecordError('newer', `its format is ${stored.format}`);
  if (!v.is(STORED, stored)) throw new RecordError('damaged', 'a field is missing or wrong');
  const { progress, begun, finished, offset } = stored;
  return { progress: parseProgress(progress), begun, finished, offset };
}

/** Two tabs' records of one day as one. The first result stands. */
export function mergeDayRecords(older: DayRecord, newer: DayRecord): DayRecord {
  if (older.progress.ending) return older;
  const progress = mergeProgress(older.progress, newer.progress);
  return { ...newer, progress, begun: Math.min(older.begun, newer.begun) };
}
