// What the server tells a teacher and a pupil. Times are milliseconds since 1970, by the server's clock.
import { parseProgress, resultOf, totalOf, type Progress } from '../deduction/index.js';
import type { ListedPupil } from './assignment.js';
import type { PupilResult } from './collect.js';
import type { OwnPlan } from './plan.js';
import type { ClassWork } from './requests.js';

/** A puzzle's code, and the work on it as the server has marked it. */
export interface DealtPuzzle {
  code: string;
  progress: string;
}

export interface PupilWork {
  id: number;
  name: string;
  puzzles: DealtPuzzle[];
  /** Where the work that is set now begins among the puzzles, and how many it has. */
  from: number;
  planned: number;
}

export interface TeamView {
  kind: 'team';
  round: number;
  number: number;
  members: string[];
  /** The code of a puzzle with this pupil's clues alone. */
  share: string;
  progress: string;
  /** Only once the team has named it. */
  solution?: string[];
}

export interface TableView {
  kind: 'table';
  number: number;
  game: string;
  /** The pupil's token holds a seat there. */
  table: string;
}

export interface PupilView extends PupilWork {
  revision: number;
  isPaused: boolean;
  hasPictures: boolean;
  /** For each writer, the number of its last action that is stored. */
  applied: Record<string, number>;
  group?: TeamView | TableView;
}

export interface PupilRow extends PupilWork {
  own: OwnPlan;
  /** When their page last asked for news, and when they last began a puzzle or made a sound mark. */
  seenAt: number;
  advancedAt: number;
}

/** The class, split up. Each group lists its pupils' ids. */
export type Groups =
  | { kind: 'teams'; round: number; groups: { pupils: number[] }[] }
  | { kind: 'tables'; game: string; groups: { pupils: number[]; table: string }[] };

export interface ClassSettings extends ClassWork {
  isPaused: boolean;
  isLocked: boolean;
  /** The teacher's list of the class, which no pupil is sent. */
  listed: ListedPupil[];
  split?: Groups;
}

export interface TeamRow extends DealtPuzzle {
  number: number;
  answersWithout: number[];
}

/** With `settings` it is the whole class. Without, it has only the pupils and teams that have changed. */
export interface ClassView {
  revision: number;
  now: number;
  expiresAt: number;
  settings?: ClassSettings;
  pupils: PupilRow[];
  teams: TeamRow[];
}

export type ClassFault = 'no-class' | 'not-member' | 'locked' | 'class-full' | 'too-few' | 'done';

/** A refusal by a class. Its message is for developers; pages word its `reason`. */
export class ClassError extends Error {
  override readonly name = 'ClassError';

  constructor(
    readonly reason: ClassFault,
    message: string,
  ) {
    super(message);
  }
}

export function workOf({ puzzles }: Pick<PupilWork, 'puzzles'>): Progress[] {
  return puzzles.map(({ progress }) => parseProgress(progress));
}

/** Over all that the pupil has been set in this class. */
export function pupilResultOf(pupil: PupilWork): PupilResult {
  const work = workOf(pupil);
  const earlier = work.slice(0, pupil.from).filter(({ ending }) => ending).length;
  return { ...resultOf(work), name: pupil.name, planned: earlier + pupil.planned };
}

/** How many marks have been sound. When it rises, the pupil is getting on. */
export function soundMarks({ tally }: Progress): number {
  return Object.values(tally?.skills ?? {}).reduce(
    (sum, each) => sum + totalOf(each) - each.wrong,
    0,
  );
}
