import { nextTask } from './host-element.js';

/** In milliseconds, how long work runs before it lets the page have a turn. */
const SLICE = 10;

/** Runs long work that pauses by yielding, without holding the page up. */
export async function inSlices<Result>(work: Generator<unknown, Result>): Promise<Result> {
  for (let due = 0; ;) {
    if (performance.now() > due) due = await nextTask().then(() => performance.now() + SLICE);
    const { done, value } = work.next();
    if (done) return value;
  }
}
