import type { Listeners } from '../../packages/core/src/engine/index.js';

/** In milliseconds. It only catches a hang. */
const LONGEST_WAIT = 60_000;

/** Resolves once something holds. It is checked at each change. */
export async function until(changed: Listeners, holds: () => boolean): Promise<void> {
  if (holds()) return;
  let timer: NodeJS.Timeout | undefined;
  let unsubscribe: (() => void) | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('A client was left waiting.')), LONGEST_WAIT);
      unsubscribe = changed.add(() => holds() && resolve());
    });
  } finally {
    clearTimeout(timer);
    unsubscribe?.();
  }
}
