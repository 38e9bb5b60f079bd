import { formatDay, formatDayRecord, mergeDayRecords } from '@deerstalker/core/daily';
import { parseDayRecord, readDay, type DayRecord } from '@deerstalker/core/daily';
import { fingerprint, RecordError } from '@deerstalker/core/engine';

/** `storage` events reach only other tabs. This one reaches the other elements of the page. */
export const DAY_SAVED = 'deerstalker-day-saved';

/**
 * A reader's days, in `localStorage` and in memory. Each day has a key of its own, so tabs on
 * different days cannot overwrite each other, and damage costs one day at most.
 */
export class HistoryStore {
  readonly records = new Map<number, DayRecord>();
  readonly unreadable = new Map<number, RecordError>();
  /** Whether the last write failed, as storage is full or forbidden. */
  hasFailed = false;

  readonly #prefix: string | undefined;
  /** The text under each day's key when it was last read or written. */
  readonly #seen = new Map<number, string>();

  constructor(
    readonly name: string | undefined,
    readonly isKept: boolean,
  ) {
    if (isKept) this.#prefix = `deerstalker/daily/${name ? `${name}/` : ''}`;
  }

  /** Takes in what has been stored since the last read, and gives the days that changed. */
  read(): number[] {
    return this.#stored().flatMap(([day, text]) => {
      if (this.#seen.get(day) === text) return [];
      this.#seen.set(day, text);
      try {
        const [mine, theirs] = [this.records.get(day), parseDayRecord(text)];
        this.records.set(day, mine ? mergeDayRecords(mine, theirs) : theirs);
        this.unreadable.delete(day);
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        this.unreadable.set(day, error);
      }
      return day;
    });
  }

  /** A newer version's record is left where it is. A damaged one is first copied to another key. */
  write(day: number, record: DayRecord): void {
    this.records.set(day, record);
    const fault = this.unreadable.get(day);
    if (!this.#prefix || fault?.reason === 'newer') return;
    const [key, text] = [this.#prefix + formatDay(day), formatDayRecord(record)];
    try {
      const damaged = fault && this.#seen.get(day);
      if (damaged) localStorage.setItem(`${key}/damaged-${fingerprint(damaged)}`, damaged);
      localStorage.setItem(key, text);
    } catch {
      this.hasFailed = true;
      return;
    }
    this.hasFailed = false;
    this.#seen.set(day, text);
    this.unreadable.delete(day);
    dispatchEvent(new Event(DAY_SAVED));
  }

  #stored(): [day: number, text: string][] {
    const prefix = this.#prefix;
    if (!prefix) return [];
    try {
      return Object.keys(localStorage).flatMap((key) => {
        const day = key.startsWith(prefix) && readDay(key.slice(prefix.length));
        return typeof day === 'number' ? [[day, localStorage.getItem(key) ?? '']] : [];
      });
    } catch {
      return [];
    }
  }
}
