/**
 * Runs in the page, before its scripts. `window.timersRunning()` then counts the timeouts, intervals,
 * frame callbacks and idle callbacks that have yet to fire or be cancelled.
 */
export function watchTimers() {
  const running = new Set();
  for (const [start, stop, kind] of [
    ['setTimeout', 'clearTimeout', 'timer'],
    ['setInterval', 'clearInterval', 'timer'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
    ['requestIdleCallback', 'cancelIdleCallback', 'idle'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const fire = (...given) => {
        if (start !== 'setInterval') running.delete(`${kind} ${id}`);
        callback(...given);
      };
      const id = realStart(fire, ...rest);
      running.add(`${kind} ${id}`);
      return id;
    };
    window[stop] = (id) => {
      running.delete(`${kind} ${id}`);
      realStop(id);
    };
  }
  window.timersRunning = () => running.size;
}
