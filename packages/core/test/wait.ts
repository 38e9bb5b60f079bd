import type { Wait } from '../src/session/index.js';

/** A clock for sessions under fake timers. An aborted wait just never ends. */
export const testWait: Wait = (milliseconds, signal) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
