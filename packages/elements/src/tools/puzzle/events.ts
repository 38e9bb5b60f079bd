import type { ErrorEvents } from '../../base/events.js';
import type { Statement } from './xapi-statement.js';

/** The events of `<deduction-puzzle>`, by name. */
export interface PuzzleEvents extends ErrorEvents {
  'puzzle-solved': CustomEvent<{
    score: number;
    hints: number;
    attempts: number;
    checks: number;
    deduced: boolean;
    level: number;
    code: string;
    result: string;
  }>;
  'puzzle-progress': CustomEvent<{
    progress: string;
    finished: boolean;
    score: number;
    /** Only once it is finished. */
    result?: string;
  }>;
  'puzzle-statement': CustomEvent<{ statement: Statement }>;
}
