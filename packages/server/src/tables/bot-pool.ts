import { availableParallelism } from 'node:os';
import type { AnyMove } from '@deerstalker/core/engine';
import { Tinypool } from 'tinypool';
import type { BotTask } from './bot-worker.js';
import { gameOf, moduleOf } from './known-games.js';

const MOST_EXPERT_THREADS = 4;

function startPool(threads: number): Tinypool {
  // The build puts the worker beside this code.
  const filename = new URL('bot-worker.js', import.meta.url).href;
  return new Tinypool({ filename, minThreads: threads, maxThreads: threads });
}

/** Bots think off the main thread. Experts have threads of their own, so no other bot waits for one. */
export class BotPool {
  #experts: Tinypool | undefined;
  #others: Tinypool | undefined;

  choose(task: BotTask): Promise<AnyMove> {
    const threads = Math.max(1, Math.min(MOST_EXPERT_THREADS, availableParallelism() - 1));
    const { level, moves } = task;
    const { maybeForced = [] } = gameOf(task).tableRules ?? {};
    // A chosen answer must not wait in a queue that a forced one skips.
    const isAnswer = moves.some(({ type }) => maybeForced.includes(type));
    const isSlow = level === 'expert' && moves.length > 1 && !isAnswer;
    const pool = isSlow ? (this.#experts ??= startPool(threads)) : (this.#others ??= startPool(1));
    return pool.run({ ...task, module: moduleOf(task) });
  }

  async stop(): Promise<void> {
    await Promise.all([this.#experts?.destroy(), this.#others?.destroy()]);
  }
}
