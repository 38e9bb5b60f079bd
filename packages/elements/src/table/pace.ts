import { BEATS, type Pace, type Wait } from '@deerstalker/core/session';
import type { Choice } from '../base/attributes.js';

export const PACE: Choice = { name: 'pace', values: Object.keys(BEATS), initial: 'normal' };

export function beatOf(pace: string): number {
  return BEATS[pace as Pace] ?? 0;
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
