import { Worker } from 'node:worker_threads';

/** These only catch a parser that never ends or fills the memory: speed is for `npm run bench`. */
const LIMITS = { megabytes: 256, seconds: 60 };
const LONGEST_QUOTE = 300;

export interface Target {
  /** A TypeScript module, and the name of the parser among its exports. */
  module: URL;
  parser: string;
  /** The names of the errors with which it may refuse an input. */
  errors: readonly string[];
}

export interface Tally {
  accepted: number;
  refused: number;
}

/**
 * Gives each input to a parser in a worker. Rejects, quoting the input, if the parser throws any
 * error but its own, passes the limit on memory, or is stuck on one input.
 */
export async function fuzz(
  { module, parser, errors }: Target,
  inputs: readonly unknown[],
  { megabytes, seconds } = LIMITS,
): Promise<Tally> {
  // Shared, as a worker that is stuck or out of memory can send no message.
  const current = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    workerData: { module: module.href, parser, errors, inputs, current },
    resourceLimits: { maxOldGenerationSizeMb: megabytes },
  });
  let watchdog: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Tally>((resolve, reject) => {
      let last = -1;
      watchdog = setInterval(() => {
        if (last >= 0 && last === current[0]) reject(new Error(`no end after ${seconds} s`));
        last = current[0];
      }, seconds * 1000);
      worker.on('message', resolve).on('error', reject);
    });
  } catch (cause) {
    const input = JSON.stringify(inputs[current[0]])?.slice(0, LONGEST_QUOTE);
    throw new Error(`${parser} failed on input ${current[0]}, ${input}: ${cause}`, { cause });
  } finally {
    clearInterval(watchdog);
    await worker.terminate();
  }
}
