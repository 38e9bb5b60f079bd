import { assessNotes, parsePuzzleCode, type Progress } from '@deerstalker/core/deduction';
import { Attempt } from '@deerstalker/elements/worksheet';

/** A grid beside one member's clues. Those alone have no solution, so it has none until the team names it. */
export function teamAttempt(share: string, progress?: Progress, solution: string[] = []): Attempt {
  const verdict = { answers: 'one' as const, level: 1, solution, steps: [] };
  return new Attempt({ ...assessNotes(parsePuzzleCode(share)), verdict }, progress);
}
