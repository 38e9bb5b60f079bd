interface Subscribable {
  subscribe(listener: () => void): () => void;
}

/** In milliseconds. It only catches a hang. */
const LONGEST_WAIT = 60_000;

/** Resolves once something holds of a client. It is checked at each of the client's changes. */
export async function until(client: Subscribable, holds: () => boolean): Promise<void> {
  if (holds()) return;
  let timer: NodeJS.Timeout | undefined;
  let unsubscribe: (() => void) | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('A client was left waiting.')), LONGEST_WAIT);
      unsubscribe = client.subscribe(() => holds() && resolve());
    });
  } finally {
    clearTimeout(timer);
    unsubscribe?.();
  }
}
