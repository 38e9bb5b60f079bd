import type { ClassSettings, TeacherRequest } from '@deerstalker/core/classroom';
import type { LiveClass } from './live-class.js';

/** Whose grid is open: one of a pupil's puzzles, or else their latest, or a team's. */
export type Opened = { pupil: number; index?: number; rejoinCode?: string } | { team: number };

/** All that a part of the live view needs to draw itself, and to act. */
export interface LiveContext {
  live: LiveClass;
  settings: ClassSettings;
  /** Resolves to the answer, or to `undefined` after it has shown a refusal. */
  send<Answer = object>(request: TeacherRequest): Promise<Answer | undefined>;
  /** The last refusal, for a dialog to repeat, as it covers the page. */
  problem?: string;
  open(opened?: Opened): void;
  redraw(): void;
}
