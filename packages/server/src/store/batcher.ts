interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 200;
/** In milliseconds, from the start of one batch to the next. A commit costs far more than a row. */
const SHORTEST_INTERVAL = 8;

/** Runs jobs that arrive together as one batch, so that they share one wait for the disk. */
export class Batcher<Job, Result> {
  readonly #run: (jobs: Job[]) => Promise<Result[]>;
  readonly #waiting: Waiting<Job, Result>[] = [];
  #isBusy = false;
  #startedAt = -Infinity;

  /** @param run gives a result for each job, in order. If it rejects, so does every job. */
  constructor(run: (jobs: Job[]) => Promise<Result[]>) {
    this.#run = run;
  }

  add(job: Job): Promise<Result> {
    if (!this.#isBusy) this.#schedule();
    return new Promise((resolve, reject) => this.#waiting.push({ job, resolve, reject }));
  }

  #schedule(): void {
    this.#isBusy = true;
    const wait = this.#startedAt + SHORTEST_INTERVAL - performance.now();
    const start = (): void => void this.#runBatch();
    if (wait > 0 && this.#waiting.length < LARGEST_BATCH) setTimeout(start, wait);
    else setImmediate(start);
  }

  async #runBatch(): Promise<void> {
    const batch = this.#waiting.splice(0, LARGEST_BATCH);
    this.#startedAt = performance.now();
    try {
      const results = await this.#run(batch.map(({ job }) => job));
      batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#isBusy = false;
    if (this.#waiting.length) this.#schedule();
  }
}
