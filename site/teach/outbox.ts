import type { Lms } from './lms.js';

type Values = Record<string, string>;

/** In milliseconds. The wait doubles after each retry that fails. */
const RETRY_MS = { first: 2000, longest: 30_000 };
const PROBE_MS = 10_000;

/** Another value that the LMS accepts, and that does little harm if it is the one that stays. */
function nearValue(name: string, value: string): string {
  if (name.includes('.score.')) return Math.abs(Number(value) - 0.01).toFixed(2);
  if (name.endsWith('status')) return value === 'incomplete' ? 'browsed' : 'incomplete';
  if (name.endsWith('.id')) return `${value}-`;
  if (name.endsWith('.type')) return 'fill-in';
  if (name.endsWith('.result')) return 'unanticipated';
  return name.endsWith('exit') ? '' : `${value} `;
}

/**
 * Sends values to the LMS until it holds them. Moodle sends only what changed since its last
 * request, even if that one failed, and may answer "true" for a request that cannot arrive. So the
 * server is asked whether it is there, and a lost value is changed and changed back.
 */
export class Outbox {
  #values: Values = {};
  /** The names of the values that the LMS may lack. */
  readonly #lost = new Set<string>();
  #failures = 0;
  #wait = RETRY_MS.first;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #resending = false;
  #closed = false;
  /** Some players serve a package in a way that no request of ours can reach. */
  #wasReached = false;

  constructor(
    private readonly lms: Lms,
    private readonly changed: () => void,
  ) {
    addEventListener('online', () => void this.#resend());
  }

  get isFailing(): boolean {
    return this.#lost.size > 0;
  }

  send(values: Values): void {
    // Back may restore the page after its session has ended.
    if (this.#closed) return this.#lose(Object.keys(values));
    const news = Object.keys(values).filter((name) => values[name] !== this.#values[name]);
    this.#values = values;
    void this.#commit(values).then((held) => (held ? this.#resend() : this.#lose(news)));
  }

  /** The last chance, with no time to wait for an answer. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    if (this.isFailing)
      for (const values of [this.#nearValues(), this.#values]) this.lms.commit(values);
    this.lms.finish();
  }

  #nearValues(): Values {
    return Object.fromEntries(
      Object.entries(this.#values).map(([name, value]) => [
        name,
        this.#lost.has(name) ? nearValue(name, value) : value,
      ]),
    );
  }

  async #commit(values: Values): Promise<boolean> {
    if (this.#closed || !this.lms.commit(values) || !navigator.onLine) return false;
    try {
      const signal = AbortSignal.timeout(PROBE_MS);
      await fetch(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'manual', signal });
      return (this.#wasReached = true);
    } catch {
      return !this.#wasReached;
    }
  }

  #lose(names: readonly string[]): void {
    this.#failures++;
    for (const name of names) this.#lost.add(name);
    this.#retryLater();
  }

  #retryLater(): void {
    clearTimeout(this.#retry);
    if (this.isFailing) this.#retry = setTimeout(() => void this.#resend(), this.#wait);
    this.changed();
  }

  async #resend(): Promise<void> {
    if (!this.isFailing || this.#resending || this.#closed) return;
    const failures = this.#failures;
    this.#resending = true;
    const answers = [await this.#commit(this.#nearValues()), await this.#commit(this.#values)];
    this.#resending = false;
    const held = answers.every(Boolean) && failures === this.#failures;
    if (held) this.#lost.clear();
    this.#wait = held ? RETRY_MS.first : Math.min(this.#wait * 2, RETRY_MS.longest);
    this.#retryLater();
  }
}
