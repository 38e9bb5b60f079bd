import { copy, IllegalMoveError, Listeners, sameValue } from '@deerstalker/core/engine';
import type { Session, SessionState } from '@deerstalker/core/session';
import type { ReactiveController } from 'lit';
import type { GameController } from './game-controller.js';
import type { BoardTypes } from './presenter.js';

type State = SessionState<BoardTypes['move'], BoardTypes['view']>;

const NO_GAME: State = { seat: 'spectator', view: null, moves: [] };

const isSame = (one: State, other: State): boolean =>
  one.view === other.view && sameValue(one.moves, other.moves);

/**
 * `element.session`: copies of what the person at the screen has, from one game to the next.
 * Its fields are # fields, so that the page cannot reach the table's own session.
 */
export class PageSession implements Session<BoardTypes['move'], BoardTypes['view']> {
  readonly #controller: GameController<BoardTypes>;
  readonly #onClose: () => void;
  readonly #listeners = new Listeners<[State]>();
  /** After the update, so that a listener may play a move. */
  readonly #watcher: ReactiveController = {
    hostUpdated: () => queueMicrotask(() => this.#announce()),
  };
  #source: State;
  #current: State | undefined;
  #announced: State;
  #isClosed = false;

  constructor(controller: GameController<BoardTypes>, onClose: () => void) {
    this.#controller = controller;
    this.#onClose = onClose;
    this.#announced = this.#source = this.#latest();
    controller.host.element.addController(this.#watcher);
  }

  get current(): State {
    const latest = this.#latest();
    if (!isSame(latest, this.#source)) [this.#source, this.#current] = [latest, undefined];
    const { seat, view, moves } = this.#source;
    return (this.#current ??= copy({ seat, view, moves }));
  }

  // Arrows, so that they can be passed on alone, as to React's `useSyncExternalStore`.
  readonly subscribe = (listener: (current: State) => void): (() => void) =>
    this.#listeners.add(listener);

  readonly play = async (move: BoardTypes['move']): Promise<void> => {
    // Called from an event's listener, it waits until the other listeners have had that event.
    await Promise.resolve();
    const controller = this.#controller;
    const { session, hint } = controller;
    if (this.#isClosed) throw new IllegalMoveError('game-over', move, 'closed');
    if (!session) throw new IllegalMoveError('not-your-turn', move, 'lobby');
    const before = session.current;
    controller.hint = undefined;
    try {
      await session.play(move);
    } catch (error) {
      if (session.current === before) controller.update({ hint });
      throw error;
    }
    this.#announce();
  };

  /** Ends this object's part. The game goes on, and the element gives a new session. */
  readonly close = (): void => {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#listeners.clear();
    this.#controller.host.element.removeController(this.#watcher);
    this.#onClose();
  };

  #latest(): State {
    return (!this.#isClosed && this.#controller.session?.current) || NO_GAME;
  }

  #announce(): void {
    const latest = this.#latest();
    if (isSame(latest, this.#announced)) return;
    this.#announced = latest;
    this.#listeners.notify(this.current);
  }
}
