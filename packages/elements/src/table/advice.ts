import { resultOf, type MaybeWork } from '@deerstalker/core/engine';
import type { ReactiveElement } from 'lit';
import { redrawOf, waitFor } from '../base/answers.js';
import { inSlices, nextTask } from '../base/slices.js';

/** Works out a hint or a verdict in slices. A new one takes the place of any under way. */
export class Advice {
  readonly #element: ReactiveElement;
  #running: AbortController | undefined;

  constructor(element: ReactiveElement) {
    this.#element = element;
  }

  work<Result>(work: MaybeWork<Result>, use: (result: Result) => unknown): void {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const done = inSlices(resultOf(work), signal)
      .finally(nextTask)
      .then((result) => signal.aborted || use(result))
      .catch((error: unknown) => signal.aborted || reportError(error));
    waitFor(redrawOf(this.#element), done);
  }
}
