/**
 * A long computation that yields every millisecond or two, so that a page can run it in slices.
 * Several may be under way at once, so none keeps anything in a module's variable across a yield.
 */
export type Work<Result> = Generator<void, Result>;

/** What a function gives when it may or may not take long. */
export type MaybeWork<Result> = Result | Work<Result>;

function isWork<Result>(value: MaybeWork<Result>): value is Work<Result> {
  return Object.prototype.toString.call(value) === '[object Generator]';
}

export function* resultOf<Result>(value: MaybeWork<Result>): Work<Result> {
  return isWork(value) ? yield* value : value;
}

/** Runs at once what was written to be run in slices. */
export function finish<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
