import type { DailyHistory } from '@deerstalker/core/daily';

/** What the parts of the daily mystery need to draw themselves, and to act. */
export interface DailyView {
  /** The number of the puzzle that is open. */
  day: number;
  today: number;
  history: DailyHistory;
  streaks: { current: number; best: number };
  /** Whether solving it now would count for the streak, or did. */
  isInTime: boolean;
  /** Whether the reader's date has changed since it was opened. */
  isOvernight: boolean;
  /** The address of the page, which opens on this puzzle. */
  link: string;
  open(day: number): void;
  /** Only where it opened from a card. */
  fold?(): void;
}
