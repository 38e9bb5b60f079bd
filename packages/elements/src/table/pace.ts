import type { Wait } from '@deerstalker/core/session';
import type { Choice } from '../base/attributes.js';

/** Milliseconds between moves. */
const BEATS: Record<string, number> = { normal: 1000, quick: 320, instant: 0 };

export const PACE: Choice = { name: 'pace', values: Object.keys(BEATS), initial: 'normal' };

export function beatOf(pace: string): number {
  return BEATS[pace] ?? 0;
}

/** The clock that sessions run on. */
export const wait: Wait = (milliseconds, signal) =>
  new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, milliseconds);
    signal.addEventListener('abort', finish);
  });
