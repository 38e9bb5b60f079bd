import { SetupError } from './errors.js';

/** Subscriptions. One that ends while others are being called is not called. */
export class Listeners<Args extends unknown[] = []> {
  readonly #subscriptions = new Set<{ listener: (...args: Args) => void }>();

  /** Returns a function that unsubscribes. */
  add(listener: (...args: Args) => void): () => void {
    if (typeof listener !== 'function') throw new SetupError('listener', 'a function', listener);
    const subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  notify(...args: Args): void {
    for (const each of [...this.#subscriptions]) {
      if (this.#subscriptions.has(each)) each.listener(...args);
    }
  }

  clear(): void {
    this.#subscriptions.clear();
  }
}
