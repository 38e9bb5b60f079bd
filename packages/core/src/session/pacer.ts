/** Milliseconds between the moves that nobody presses for. */
export const BEATS = { normal: 1000, quick: 320, instant: 0 };

export type Pace = keyof typeof BEATS;

/** The host's clock, as the core has none. Resolves after the delay, or as soon as it is aborted. */
export type Wait = (milliseconds: number, signal: AbortSignal) => Promise<void>;

/** Runs one delayed step at a time. */
export class Pacer {
  readonly #wait: Wait;
  #running: AbortController | undefined;

  constructor(wait: Wait) {
    this.#wait = wait;
  }

  /**
   * Abandons any earlier step. `think` and `act` each get a task of their own, so that the page can
   * paint between them. The delay counts from now, so a hard choice takes no longer than a forced one.
   */
  async run<Result>(
    delay: number,
    think: (signal: AbortSignal) => Result | Promise<Result>,
    act: (result: Result) => void,
  ): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const due = this.#wait(delay, signal);
    await this.#wait(0, signal);
    if (signal.aborted) return;
    let result: Result;
    try {
      result = await think(signal);
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    await Promise.all([due, this.#wait(0, signal)]);
    if (signal.aborted) return;
    this.#running = undefined;
    act(result);
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }
}
