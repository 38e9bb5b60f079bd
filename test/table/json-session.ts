import { IllegalMoveError, Listeners, type GameTypes } from '@deerstalker/core/engine';
import type { SeatedGame, TableSession, TableState } from '@deerstalker/core/session';

/** One direction of a connection: it carries only JSON text, late and in order. */
function channel() {
  let last = Promise.resolve();
  return <Message>(message: Message): Promise<Message> => {
    const text = JSON.stringify([message]);
    last = last.then(() => new Promise((resolve) => setTimeout(resolve, 2)));
    return last.then(() => JSON.parse(text)[0]);
  };
}

/** A session as a server would give it: no object is shared, and it offers no save or rematch. */
export function throughJson<Types extends GameTypes>(
  far: TableSession<Types>,
): TableSession<Types> {
  const [send, receive] = [channel(), channel()];
  const listeners = new Listeners<[TableState<Types>]>();
  let current: TableState<Types> = JSON.parse(JSON.stringify(far.current));
  let beat: number | null = null;
  far.subscribe(async (state) => listeners.notify((current = await receive(state))));
  return {
    get current() {
      return current;
    },
    subscribe: (listener) => listeners.add(listener),
    async play(move) {
      const refusal = await far.play(await send(move)).then(
        () => null,
        (error) => error.reason,
      );
      const reason = await receive(refusal);
      if (reason) throw new IllegalMoveError(reason, move, current.view.phase);
    },
    async takeScreen() {
      await send(null);
      await far.takeScreen();
      await receive(null);
    },
    setBeat(asked) {
      if (asked !== beat) void send((beat = asked)).then((sent) => far.setBeat(sent));
    },
    close() {
      listeners.clear();
      far.close();
    },
  };
}

type GameElementClass = new () => HTMLElement & {
  createSession(seated: SeatedGame<GameTypes>): TableSession<GameTypes>;
};

/** Defines a twin of a game's element that plays through JSON, and gives its tag. */
export function jsonTagOf(tag: string): string {
  const twin = `json-${tag}`;
  if (customElements.get(twin)) return twin;
  customElements.define(
    twin,
    class extends (customElements.get(tag) as GameElementClass) {
      override createSession(seated: SeatedGame<GameTypes>) {
        return throughJson(super.createSession(seated));
      }
    },
  );
  return twin;
}
