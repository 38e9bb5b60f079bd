import { unwrap, wrap } from '../../records/code.js';
import { formatNumbers } from '../../records/digits.js';
import { RecordError } from '../../engine/errors.js';
import { fingerprint } from '../../engine/random.js';
import { EMPTY_TALLY, readTally, tallyNumbers, totalOf, type Tally } from '../skills/tally.js';

export const MARKS = [undefined, 'no', 'yes', 'maybe'] as const;
export const ENDINGS = [undefined, 'deduced', 'guessed', 'shown'] as const;

/** `shown`: the pupil asked for the solution. */
export type Ending = NonNullable<(typeof ENDINGS)[number]>;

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
  ending?: Ending;
  /** The `digestOf` its puzzle's code. Progress of format 1 names no puzzle. */
  puzzle?: number;
  /** What has been paid for, and so is free to see again. */
  paid?: Paid;
  /** The marks so far, by skill. Progress of formats 1 and 2 has none. */
  tally?: Tally;
  /** For each square, 1 if a cross there is in the tally, plus 2 if a tick is. */
  tallied?: number[];
  /** The square that was pressed last, whose mark is not yet in the tally. */
  lastPressed?: number;
}

export interface Paid {
  /** How far the hint for each step of the solution has gone, by the step's index. */
  stages: Record<number, number>;
  /** The squares whose marks a hint has pointed out as faulty. */
  slips: number[];
  /** The `digestOf` the marks at the last check that cost points, or 0. */
  checked: number;
}

export const NOTHING_PAID: Paid = { stages: {}, slips: [], checked: 0 };
/** Stage 1 of a hint says where to look, 2 how to reason, and 3 gives the step. */
export const LAST_STAGE = 3;

/** A number above 0 that stands for a text. It catches accidents, not forgery. */
export function digestOf(text: string): number {
  return parseInt(fingerprint(text), 36) + 1;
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
const FORMAT = 3;

/** The check, and then each list after its length. */
function paidNumbers({ stages, slips, checked }: Paid): number[] {
  const hinted = Object.entries(stages).map(
    ([step, stage]) => Number(step) * LAST_STAGE + stage - 1,
  );
  return [checked, hinted.length, ...hinted, slips.length, ...slips];
}

/** Takes its numbers off the front of the list. */
function takePaid(numbers: number[]): Paid {
  const checked = numbers.shift() ?? 0;
  const takeList = (): number[] => numbers.splice(0, numbers.shift() ?? 0);
  const hinted = takeList().map((each) => [Math.floor(each / LAST_STAGE), (each % LAST_STAGE) + 1]);
  return { stages: Object.fromEntries(hinted), slips: takeList(), checked };
}

/** Two digits below 4 in each number. */
function inPairs(digits: readonly number[]): number[] {
  return Array.from(
    { length: Math.ceil(digits.length / 2) },
    (_, pair) => (digits[2 * pair] ?? 0) * MARKS.length + (digits[2 * pair + 1] ?? 0),
  );
}

function fromPairs(pairs: readonly number[]): number[] {
  return pairs.flatMap((pair) => [Math.floor(pair / MARKS.length), pair % MARKS.length]);
}

/** Takes its numbers off the front of the list. */
function takeTally(numbers: number[]): Pick<Progress, 'tally' | 'tallied' | 'lastPressed'> {
  const next = (): number => numbers.shift() ?? 0;
  const [tally, pressed] = [readTally(next), next()];
  const tallied = fromPairs(numbers.splice(0, next()));
  return { tally, tallied, ...(pressed && { lastPressed: pressed - 1 }) };
}

/**
 * The format, three counts, the peek, the ending, and last the marks in pairs. From format 2 the
 * puzzle (0 for none) and what is paid for come before the marks, and from format 3 the tally, the
 * square last pressed (from 1) and the squares tallied.
 */
export function formatProgress(progress: Progress): string {
  const { marks, hints, checks, attempts, peeked, ending, puzzle = 0 } = progress;
  const { paid = NOTHING_PAID, tally = EMPTY_TALLY, lastPressed = -1 } = progress;
  const tallied = inPairs(progress.tallied ?? []);
  const numbers = [
    ...[FORMAT, hints, checks, attempts, Number(peeked), ENDINGS.indexOf(ending), puzzle],
    ...paidNumbers(paid),
    ...[...tallyNumbers(tally), lastPressed + 1, tallied.length, ...tallied],
    ...inPairs(Array.from(marks, (mark) => MARKS.indexOf(mark))),
  ];
  return wrap(formatNumbers(numbers), PREFIX);
}

/** Throws a `RecordError`. */
export function parseProgress(text: string): Progress {
  const [format = 0, hints = 0, checks = 0, attempts = 0, peeked, ending, ...rest] = unwrap(
    text,
    PREFIX,
  );
  if (format < 1 || format > FORMAT) {
    throw new RecordError(
      format ? 'newer' : 'damaged',
      `its format is ${format}, and this version reads ${FORMAT}`,
    );
  }
  if (ending === undefined) throw new RecordError('damaged', 'its counts are missing');
  const added = format > 1 && { puzzle: rest.shift() || undefined, paid: takePaid(rest) };
  const tally = format > 2 && takeTally(rest);
  const marks = fromPairs(rest).map((digit) => MARKS[digit]);
  const counts = { hints, checks, attempts, peeked: !!peeked, ending: ENDINGS[ending] };
  return { marks, ...counts, ...added, ...tally };
}

function marksTallied({ tally = EMPTY_TALLY }: Progress): number {
  return Object.values(tally.skills).reduce((sum, counts) => sum + totalOf(counts), 0);
}

/** Two tabs' work on one puzzle as one. A result stands, help stays paid for, and `newer`'s marks win. */
export function mergeProgress(older: Progress, newer: Progress): Progress {
  if (newer.ending) return newer;
  if (older.ending) return older;
  const most = (count: 'hints' | 'checks' | 'attempts'): number =>
    Math.max(older[count], newer[count]);
  const { tally, tallied } = marksTallied(older) > marksTallied(newer) ? older : newer;
  return {
    ...newer,
    ...(tally && { tally, tallied }),
    hints: most('hints'),
    checks: most('checks'),
    attempts: most('attempts'),
    peeked: older.peeked || newer.peeked,
    paid: older.hints > newer.hints ? older.paid : newer.paid,
  };
}
