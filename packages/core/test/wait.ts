import type { Wait } from '../src/session/index.js';

/** A clock for sessions under fake timers. An aborted wait just never ends. */
export const testWait: Wait = (milliseconds, signal) =>
  new Promise((resolve) => {
    const stop = () => clearTimeout(timer);
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', stop);
      resolve();
    }, milliseconds);
    signal.addEventListener('abort', stop);
  });
