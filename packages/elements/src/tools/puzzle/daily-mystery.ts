import { FIRST_DATE, formatDay, isInTime, puzzleOfDay, readDay } from '@deerstalker/core/daily';
import { storyWithoutMurder, streaksOf } from '@deerstalker/core/daily';
import { assessNotes, puzzleNotesOf, type SolvablePuzzle } from '@deerstalker/core/deduction';
import type { ReactiveController, ReactiveElement } from 'lit';
import { Problem } from '../../base/problem.js';
import { Attempt } from './attempt.js';
import { today } from './daily/clock.js';
import { DAY_SAVED, HistoryStore } from './daily/history-store.js';
import type { DailyView } from './daily/view.js';
import type { StoryChoice } from './story-choice.js';

/** In milliseconds. One timer set for midnight would be wrong after a sleep or a flight. */
const CHECK_EVERY = 30_000;
/** In milliseconds: for this long after a press, a new day does not take the puzzle away. */
const ATTENTION = 10 * 60_000;
/** What an editor or a framework makes of an attribute with no value. */
const TODAY = /^(today|true|daily)$/i;
const LONGEST_QUOTE = 40;

export interface DailyRequest {
  /** The `daily` attribute. */
  date?: string;
  /** What the page's address holds for this element. */
  link?: string;
  story?: StoryChoice;
  save?: string;
  noSave: boolean;
}

interface DailyHost {
  /** Called with each day that is opened. */
  show(attempt: Attempt): void;
  /** Called if that day's stored record cannot be read. */
  report(error: unknown): void;
  isFolded(): boolean;
  linkTo(date: string): string;
}

function dayNamed(date: string): number {
  const day = readDay(date);
  if (typeof day === 'number') return day;
  throw new Problem(`badDate.${day}`, { given: date.slice(0, LONGEST_QUOTE), first: FIRST_DATE });
}

/** A hash is a place in a page, unless a router uses it. */
const pageLink = (): string => location.href.replace(/#(?![/!]).*/, '');

/** Chooses the day, follows the reader's calendar, and keeps the work of each day. */
export class DailyMystery implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #host: DailyHost;
  #store = new HistoryStore(undefined, false);
  #story: StoryChoice | undefined;
  /** The day that the page has set, if it has. */
  #fixed: number | undefined;
  /** `on` is the reader's day at the moment when it was opened. */
  #open: { day: number; on: number; attempt: Attempt } | undefined;
  #drawnOn: number | undefined;
  #lastPress = -Infinity;
  #listening: AbortController | undefined;

  constructor(element: ReactiveElement, host: DailyHost) {
    this.#host = host;
    (this.#element = element).addController(this);
  }

  get hasFailed(): boolean {
    return this.#store.hasFailed;
  }

  hostConnected(): void {
    if (this.#open) this.#listen();
    this.#check();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /** Throws a `Problem` for a bad date. */
  open({ date, link, story, save, noSave }: DailyRequest): void {
    const store = this.#store;
    if (store.name !== save || store.isKept === noSave)
      this.#store = new HistoryStore(save, !noSave);
    this.#story = story;
    this.#fixed = date && !TODAY.test(date) ? dayNamed(date) : undefined;
    const [linked, { day }] = [readDay(link), today()];
    // A friend across the date line may be a day ahead.
    const isLinked = typeof linked === 'number' && linked <= day + 1;
    this.#openDay(isLinked ? linked : (this.#fixed ?? dayNamed(formatDay(day))));
    if (this.#element.isConnected) this.#listen();
  }

  close(): void {
    this.#open = undefined;
    this.hostDisconnected();
  }

  /** Takes up another tab's work now, in case its event has not yet come. */
  sync(): void {
    if (!this.#open) return;
    const { day, attempt } = this.#open;
    const changed = this.#store.read();
    if (changed.length) this.#element.requestUpdate();
    if (!changed.includes(day)) return;
    const record = this.#store.records.get(day);
    if (this.#store.unreadable.has(day)) return this.#host.report(this.#store.unreadable.get(day));
    // The other tab may tell it in another story, which has another digest.
    if (record) attempt.progress = { ...record.progress, puzzle: attempt.progress.puzzle };
    attempt.panel = attempt.defaultPanel();
    this.#host.show(attempt);
  }

  write({ progress }: Attempt): void {
    if (!this.#open) return;
    const [{ day, on }, now] = [this.#open, today()];
    const begun = this.#store.records.get(day)?.begun ?? on;
    const finished = progress.ending && now.day;
    this.#store.write(day, { progress, begun, finished, offset: now.offset });
  }

  view(): DailyView | undefined {
    if (!this.#open) return undefined;
    const [{ day, on }, now, history] = [this.#open, today(), this.#store.records];
    const { begun = on, finished = now.day } = history.get(day) ?? {};
    this.#drawnOn = now.day;
    return {
      day,
      today: now.day,
      history,
      streaks: streaksOf(history, now),
      isInTime: isInTime(day, begun, finished),
      isOvernight: on !== now.day,
      link: day === (this.#fixed ?? now.day) ? pageLink() : this.#host.linkTo(formatDay(day)),
      open: (other) => this.#openDay(other),
    };
  }

  #openDay(day: number): void {
    const story = this.#story === 'no-murder' ? storyWithoutMurder(day) : this.#story;
    const puzzle = assessNotes(puzzleNotesOf(puzzleOfDay(day, story).caseFile)) as SolvablePuzzle;
    this.#store.read();
    const attempt = new Attempt(puzzle, this.#store.records.get(day)?.progress);
    this.#open = { day, on: today().day, attempt };
    this.#host.show(attempt);
    if (this.#store.unreadable.has(day)) this.#host.report(this.#store.unreadable.get(day));
  }

  #listen(): void {
    if (this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    // A tab that was frozen, or in the back-forward cache, has missed its timers and its events.
    for (const type of ['storage', 'pageshow', 'visibilitychange', 'focus', DAY_SAVED])
      addEventListener(type, () => this.#check(), { signal, capture: type === 'visibilitychange' });
    const notePress = (): void => void (this.#lastPress = Date.now());
    for (const type of ['pointerdown', 'click', 'keydown'])
      this.#element.addEventListener(type, notePress, { signal, capture: true });
    const timer = setInterval(() => this.#check(), CHECK_EVERY);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  /** Moves on to a new day, unless that would take a puzzle from under the reader. */
  #check(): void {
    if (!this.#open) return;
    this.sync();
    const [{ on, attempt }, { day }] = [this.#open, today()];
    const isHalfDone = attempt.isBegun && !attempt.progress.ending && !this.#host.isFolded();
    const isInUse = isHalfDone || Math.abs(Date.now() - this.#lastPress) < ATTENTION;
    if (day !== on && day > 0 && !this.#fixed && !isInUse) this.#openDay(day);
    else if (day !== this.#drawnOn) this.#element.requestUpdate();
  }
}
