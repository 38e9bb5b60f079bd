import { generateId, matchMaker } from '@colyseus/core';
import { TableError } from '@deerstalker/core/online';

/** What has changed in a class. With neither `pupil` nor `team`, it concerns everyone. */
export interface Change {
  code: string;
  pupil?: number;
  team?: number;
  /** The page that made the change, which has its answer already. */
  writer?: string;
}

export interface Watch<View> {
  code: string;
  /** `isNew` if it has anything that the asker lacks. */
  read(): Promise<{ view: View; isNew: boolean }>;
  concerns(change: Change): boolean;
  onClose(listener: () => void): void;
}

const CHANNEL = 'deerstalker:classes';
/** In milliseconds. It is under the 30 s after which many proxies give up on a request. */
const LONGEST_WAIT = 25_000;
const MOST_WATCHES = 20_000;

/** Holds requests until their class changes, in this process or in another. */
export class Changes {
  readonly #process = generateId();
  readonly #listeners = new Map<string, Set<(change: Change) => void>>();
  #watches = 0;

  async start(): Promise<void> {
    await matchMaker.presence.subscribe(CHANNEL, (told: Change & { process: string }) => {
      if (told.process !== this.#process) this.#tell(told);
    });
  }

  publish(change: Change): void {
    this.#tell(change);
    // While Redis is down, other processes find the change at the end of their wait.
    Promise.resolve(
      matchMaker.presence.publish(CHANNEL, { ...change, process: this.#process }),
    ).catch(() => undefined);
  }

  /** Reads at once, and if that has nothing new, again at the next change or after a while. */
  async watch<View>({ code, read, concerns, onClose }: Watch<View>): Promise<View> {
    if (this.#watches >= MOST_WATCHES)
      throw new TableError('full', `A process has at most ${MOST_WATCHES} pages waiting.`);
    const heard: Change[] = [];
    let wake = (): void => undefined;
    let listener = (change: Change): void => void heard.push(change);
    const listen = (change: Change): void => listener(change);
    const listeners = this.#listeners.get(code) ?? new Set();
    this.#listeners.set(code, listeners.add(listen));
    this.#watches++;
    const timer = setTimeout(() => wake(), LONGEST_WAIT);
    const woken = new Promise<void>((resolve) => (wake = resolve));
    onClose(wake);
    try {
      const first = await read();
      if (first.isNew) return first.view;
      // `concerns` may need what was read.
      listener = (change) => void (concerns(change) && wake());
      heard.forEach(listener);
      await woken;
      return (await read()).view;
    } finally {
      clearTimeout(timer);
      this.#watches--;
      listeners.delete(listen);
      if (!listeners.size) this.#listeners.delete(code);
    }
  }

  #tell(change: Change): void {
    for (const listener of this.#listeners.get(change.code) ?? []) listener(change);
  }
}
