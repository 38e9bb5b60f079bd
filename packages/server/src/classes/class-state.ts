// What is stored of a class. It is JSON, so a change of shape needs a migration.
import type { ClassSettings, DealtPuzzle, OwnPlan } from '@deerstalker/core/classroom';
import type { StoredPupil } from '../store/class-rows.js';
import type { ClassEdit, OpenClass } from '../store/class-store.js';

export interface ClassState {
  /** The hash of the teacher's token. */
  readonly teacher: string;
  /** Secret, so that a pupil cannot make another's puzzles. */
  readonly seed: string;
  readonly settings: ClassSettings;
  /** The codes of the tables made for it, which are deleted with it. */
  readonly tables: readonly string[];
}

export interface PupilState {
  readonly name: string;
  readonly own: OwnPlan;
  readonly puzzles: DealtPuzzle[];
  /** Where the work that is set now begins among the puzzles. */
  readonly from: number;
  /** The latest writers, each with the number of its last action. */
  readonly applied: [writer: string, number: number][];
  /** Milliseconds since 1970. */
  readonly seenAt: number;
  readonly advancedAt: number;
  readonly rejoinUntil?: number;
}

export interface TeamState extends DealtPuzzle {
  /** In the order of the group's pupils. */
  readonly shares: string[];
  readonly answersWithout: number[];
}

export type Class = OpenClass<ClassState, PupilState, TeamState>;
export type Pupil = StoredPupil<PupilState>;
export type Edit = ClassEdit<ClassState, PupilState, TeamState>;

export function changed(pupil: Pupil, change: Partial<PupilState>): Pupil {
  return { ...pupil, state: { ...pupil.state, ...change } };
}

export function withSettings({ state }: Class, change: Partial<ClassSettings>): ClassState {
  return { ...state, settings: { ...state.settings, ...change } };
}
