// The one way in which long work is kept from blocking the page. A worker would not do: a script
// from another origin or from a file cannot start one, nor may a strict policy allow a blob.

/** In milliseconds, how long work runs before it yields to the page. */
const SLICE = 8;

/** Unlike a timer's, this task is not put off when tasks nest, or in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** A hidden tab paints nothing, so it waits no longer than this, in milliseconds. */
const LONGEST_FRAME = 100;

export async function afterPaint(): Promise<void> {
  await new Promise<void>((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      resolve();
    };
    const [timer, frame] = [setTimeout(finish, LONGEST_FRAME), requestAnimationFrame(finish)];
  });
  await nextTask();
}

interface Scheduler {
  postTask?(task: () => unknown, options: { priority: string }): Promise<unknown>;
}

/** Has the page laid out in a task of its own, ahead of the next frame where a browser can promise that. */
export function layOutSoon(element: Element): void {
  const layOut = (): unknown => element.getBoundingClientRect();
  void (globalThis as { scheduler?: Scheduler }).scheduler?.postTask?.(layOut, {
    priority: 'user-blocking',
  });
}

/** Runs work until it ends, or for so many milliseconds. */
export function runFor<Result>(
  work: Generator<unknown, Result>,
  milliseconds: number,
): IteratorResult<unknown, Result> {
  const due = performance.now() + milliseconds;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() > due) return step;
  }
}

/** Runs work in slices, each a task of its own. Rejects once `signal` is aborted. */
export async function inSlices<Result>(
  work: Generator<unknown, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    await nextTask();
    signal?.throwIfAborted();
    const step = runFor(work, SLICE);
    if (step.done) return step.value;
  }
}
