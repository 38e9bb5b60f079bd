import { nextTask } from './host-element.js';

/** In milliseconds, how long work runs before it yields to the page. */
const SLICE = 10;

/** Runs a generator in slices, so the main thread is not blocked. */
export async function inSlices<Result>(work: Generator<unknown, Result>): Promise<Result> {
  for (let due = 0; ;) {
    if (performance.now() > due) due = await nextTask().then(() => performance.now() + SLICE);
    const { done, value } = work.next();
    if (done) return value;
  }
}
