declare global {
  interface Window {
    timersRunning(): number;
  }
}

type Callback = (...given: unknown[]) => void;

/**
 * Runs in the page, before its scripts. `window.timersRunning()` then counts the timeouts, intervals,
 * frame callbacks and idle callbacks that have yet to fire or be cancelled.
 */
export function watchTimers(): void {
  const running = new Set<string>();
  for (const [start, stop, kind] of [
    ['setTimeout', 'clearTimeout', 'timer'],
    ['setInterval', 'clearInterval', 'timer'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
    ['requestIdleCallback', 'cancelIdleCallback', 'idle'],
  ] as const) {
    const realStart = window[start] as (callback: Callback, ...rest: unknown[]) => number;
    const realStop = window[stop];
    const watchedStart: typeof realStart = (callback, ...rest) => {
      const fire: Callback = (...given) => {
        if (start !== 'setInterval') running.delete(`${kind} ${id}`);
        callback(...given);
      };
      const id = realStart(fire, ...rest);
      running.add(`${kind} ${id}`);
      return id;
    };
    const watchedStop = (id: number): void => {
      running.delete(`${kind} ${id}`);
      realStop(id);
    };
    Object.assign(window, { [start]: watchedStart, [stop]: watchedStop });
  }
  window.timersRunning = () => running.size;
}
