import { unwrap, wrap } from '../../records/code.js';
import { formatNumbers } from '../../records/digits.js';
import { RecordError } from '../../engine/errors.js';
import { checkFormat } from '../../records/replay.js';

export const MARKS = [undefined, 'no', 'yes', 'maybe'] as const;
const ENDINGS = [undefined, 'deduced', 'guessed', 'shown'] as const;

/** A pupil's work on one puzzle. */
export interface Progress {
  /** By card, and then by holder with the envelope last. */
  marks: (typeof MARKS)[number][];
  hints: number;
  /** The checks that found a mark wrong or unproven. */
  checks: number;
  /** The answers given, right or wrong. */
  attempts: number;
  /** Whether a check showed them the answer. They can then no longer deduce it. */
  peeked: boolean;
  /** `shown`: the pupil asked for the solution. */
  ending?: (typeof ENDINGS)[number];
}

export const NO_PROGRESS: Progress = { marks: [], hints: 0, checks: 0, attempts: 0, peeked: false };

/** In points of 100. */
export const COSTS = { hint: 3, check: 5, wrongAnswer: 20 } as const;
const LEAST_SCORE = 10;

export function scoreOf({ hints, checks, attempts, ending }: Progress): number {
  if (ending !== 'deduced' && ending !== 'guessed') return 0;
  const lost = hints * COSTS.hint + checks * COSTS.check + (attempts - 1) * COSTS.wrongAnswer;
  return Math.round(Math.max(LEAST_SCORE, 100 - lost) / (ending === 'guessed' ? 2 : 1));
}

const PREFIX = 'DW';
const FORMAT = 1;

/** The format, three counts, the peek, the ending, and the marks in pairs. */
export function formatProgress(progress: Progress): string {
  const { marks, hints, checks, attempts, peeked, ending } = progress;
  const digit = (cell: number): number => MARKS.indexOf(marks[cell]);
  const pairs = Array.from(
    { length: Math.ceil(marks.length / 2) },
    (_, pair) => digit(2 * pair) * MARKS.length + digit(2 * pair + 1),
  );
  const numbers = [
    FORMAT,
    hints,
    checks,
    attempts,
    Number(peeked),
    ENDINGS.indexOf(ending),
    ...pairs,
  ];
  return wrap(formatNumbers(numbers), PREFIX);
}

/** Throws a `RecordError`. */
export function parseProgress(text: string): Progress {
  const [format, hints = 0, checks = 0, attempts = 0, peeked, ending, ...pairs] = unwrap(
    text,
    PREFIX,
  );
  checkFormat(format);
  if (ending === undefined) throw new RecordError('damaged', 'its counts are missing');
  const marks = pairs.flatMap((pair) => [
    MARKS[Math.floor(pair / MARKS.length)],
    MARKS[pair % MARKS.length],
  ]);
  return { marks, hints, checks, attempts, peeked: !!peeked, ending: ENDINGS[ending] };
}
