import { ENVELOPE } from '@deerstalker/core/deduction';
import { assessNotes, cellAt, type SolvablePuzzle } from '@deerstalker/core/deduction';
import { Attempt } from './attempt.js';
import { FIRST_PUZZLE, GUIDE_STEPS, type GuideStep } from './guide-script.js';
import type { Dialog } from './open-dialog.js';
import type { PuzzleKey } from './words.js';

/** The first puzzle, which takes only the presses that teach. It is never saved, scored or reported. */
export class PuzzleGuide {
  readonly attempt = new Attempt(assessNotes(FIRST_PUZZLE) as SolvablePuzzle);
  #index = 0;

  /** `undefined` once it is solved. */
  get step(): GuideStep | undefined {
    return this.attempt.progress.ending ? undefined : GUIDE_STEPS[this.#index];
  }

  get place(): { step: number; count: number } {
    return { step: this.#index + 1, count: GUIDE_STEPS.length };
  }

  get sentence(): PuzzleKey {
    const { step } = this;
    const isHalfWay = step && 'mark' in step && this.#markOf(step);
    return isHalfWay ? 'guide.again' : (step?.say ?? 'guide.done');
  }

  /** A selector of the thing to press. */
  control(dialog?: Dialog): string | undefined {
    const { step } = this;
    if (dialog) return dialog.kind === 'answer' ? '[data-action=submit]' : undefined;
    if (!step) return '[data-action=play-on]';
    if ('action' in step) return `[data-action=${step.action}]`;
    const holders = [...FIRST_PUZZLE.players.map(({ name }) => name), ENVELOPE];
    return `[data-cell="${step.card} ${holders.indexOf(step.holder)}"]`;
  }

  allows(dialog?: Dialog): boolean {
    return dialog?.kind !== 'answer' || this.#isAt('answer');
  }

  next(): void {
    if (this.#isAt('guide-next')) this.#advance();
  }

  /** Makes a change to the attempt, and takes it back unless it is the one that this step asks for. */
  act(change: () => void): void {
    const { attempt, step } = this;
    const { progress, panel } = attempt;
    const before = step && 'mark' in step && this.#markOf(step);
    change();
    if (!step) return;
    if (this.#isAt('check') && attempt.panel.kind === 'checked') return void this.#index++;
    const isPressed = attempt.progress.hints === progress.hints && attempt.panel.kind === 'clue';
    if (!('mark' in step) || !isPressed || this.#markOf(step) === before)
      [attempt.progress, attempt.panel] = [progress, panel];
    else if (this.#markOf(step) === step.mark) this.#advance();
  }

  #isAt(action: string): boolean {
    const { step } = this;
    return !!step && 'action' in step && step.action === action;
  }

  #markOf(square: { card: string; holder: string }): string | undefined {
    return this.attempt.progress.marks[cellAt(this.attempt.puzzle, square)];
  }

  #advance(): void {
    this.#index++;
    this.attempt.read(this.step?.clue ?? 0);
  }
}
