import { MISTAKES, type Mistake } from './mistakes.js';
import { SKILLS, type Skill } from './skills.js';

export const WAYS = ['alone', 'helped', 'wrong'] as const;

/** How many marks of one skill were made in each way. */
export type MarkCounts = Record<(typeof WAYS)[number], number>;

/** What a pupil's marks in one puzzle showed. */
export interface Tally {
  skills: Partial<Record<Skill, MarkCounts>>;
  mistakes: Partial<Record<Mistake, number>>;
  /** The skills of the steps at which the pupil stopped: they were told the step, guessed or gave up. */
  stuck: Partial<Record<Skill, true>>;
}

export const NO_MARKS: MarkCounts = { alone: 0, helped: 0, wrong: 0 };
export const EMPTY_TALLY: Tally = { skills: {}, mistakes: {}, stuck: {} };

export interface JudgedMark {
  skill: Skill;
  way: keyof MarkCounts;
  mistake?: Mistake;
}

export function withMark(tally: Tally, { skill, way, mistake }: JudgedMark): Tally {
  const { skills, mistakes } = tally;
  const counts = skills[skill] ?? NO_MARKS;
  return {
    ...tally,
    skills: { ...skills, [skill]: { ...counts, [way]: counts[way] + 1 } },
    mistakes: mistake ? { ...mistakes, [mistake]: (mistakes[mistake] ?? 0) + 1 } : mistakes,
  };
}

export const totalOf = ({ alone, helped, wrong }: MarkCounts): number => alone + helped + wrong;

/** A bit for each key that has a value, and then the numbers of those values. */
export function sparseNumbers<Key extends string, Value>(
  keys: readonly Key[],
  values: Partial<Record<Key, Value>>,
  numbersOf: (value: Value) => number[],
): number[] {
  const bits = keys.reduce((sum, key, place) => sum + (values[key] ? 2 ** place : 0), 0);
  return [bits, ...keys.flatMap((key) => (values[key] ? numbersOf(values[key]) : []))];
}

export function readSparse<Key extends string, Value>(
  keys: readonly Key[],
  next: () => number,
  readValue: () => Value,
): Partial<Record<Key, Value>> {
  const bits = next();
  const present = keys.filter((_, place) => (bits >> place) & 1);
  return Object.fromEntries(present.map((key) => [key, readValue()])) as Record<Key, Value>;
}

export const countNumbers = (counts: MarkCounts): number[] => WAYS.map((way) => counts[way]);

export function readCounts(next: () => number): MarkCounts {
  return { alone: next(), helped: next(), wrong: next() };
}

export function tallyNumbers({ skills, mistakes, stuck }: Tally): number[] {
  return [
    ...sparseNumbers(SKILLS, skills, countNumbers),
    ...sparseNumbers(MISTAKES, mistakes, (count) => [count]),
    ...sparseNumbers(SKILLS, stuck, () => []),
  ];
}

export function readTally(next: () => number): Tally {
  const skills = readSparse(SKILLS, next, () => readCounts(next));
  const mistakes = readSparse(MISTAKES, next, next);
  return { skills, mistakes, stuck: readSparse(SKILLS, next, () => true as const) };
}
