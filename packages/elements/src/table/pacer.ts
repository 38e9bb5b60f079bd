import type { Choice } from '../base/attributes.js';

/** Milliseconds between moves. */
export const BEATS: Record<string, number> = { normal: 1000, quick: 320, instant: 0 };

export const PACE: Choice = { name: 'pace', values: Object.keys(BEATS), initial: 'normal' };

/** The table's one timer. */
export class Pacer {
  private timer: ReturnType<typeof setTimeout> | undefined;

  /**
   * Thinks in one task and acts in a later one, so that neither holds the page up. The wait is
   * counted from now, so a hard choice takes no longer than a forced one.
   */
  after<Result>(delay: number, think: () => Result, act: (result: Result) => void): void {
    this.stop();
    const due = performance.now() + delay;
    this.timer = setTimeout(() => {
      const result = think();
      this.timer = setTimeout(() => act(result), due - performance.now());
    });
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
