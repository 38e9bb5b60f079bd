import { assessNotes, parsePuzzleCode, type SolvablePuzzle } from '@deerstalker/core/deduction';
import { ClassPuzzle, type PuzzleInClass } from '@deerstalker/elements/worksheet';
import { html, type TemplateResult } from 'lit';

customElements.define('class-puzzle', ClassPuzzle);

const assessed = new Map<string, SolvablePuzzle>();

/** Takes the code of a puzzle that was dealt. */
export function puzzleOf(code: string): SolvablePuzzle {
  const puzzle = assessed.get(code) ?? (assessNotes(parsePuzzleCode(code)) as SolvablePuzzle);
  assessed.set(code, puzzle);
  return puzzle;
}

export function puzzleView(work: PuzzleInClass): TemplateResult {
  return html`<class-puzzle .work=${work}></class-puzzle>`;
}
