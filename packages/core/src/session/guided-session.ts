import { IllegalMoveError, Listeners, sameValue } from '../engine/index.js';
import type { Game, GameTypes } from '../engine/index.js';
import { builtInBot } from './async-bot.js';
import { LocalSession, type LocalOptions } from './local-session.js';
import type { Guide, SeatedGame, TableSession, TableState } from './session.js';

/** A chosen position, and what happens from there. */
export interface Script<Types extends GameTypes> extends SeatedGame<Types> {
  /** Every move of every seat, in order. At a step with no move, the game waits for the reader. */
  readonly steps: readonly { readonly move?: Types['move'] }[];
}

/** The game as it stands when a step of the script begins. */
export function gameAtStep<Types extends GameTypes>(
  { seats, record, steps }: Script<Types>,
  step: number,
): SeatedGame<Types> {
  const played = steps.slice(0, step).flatMap(({ move }) => (move ? [move] : []));
  return { seats, record: { ...record, moves: [...record.moves, ...played] } };
}

/** A local game that follows a script, and is an ordinary one once that ends or is left. */
export class GuidedSession<Types extends GameTypes> implements TableSession<Types> {
  readonly #steps: Script<Types>['steps'];
  readonly #local: LocalSession<Types>;
  readonly #listeners = new Listeners<[TableState<Types>]>();
  #current: TableState<Types>;
  #step: number;
  #beat: number | null = null;

  constructor(game: Game<Types>, script: Script<Types>, options: LocalOptions<Types>, step = 0) {
    this.#steps = script.steps;
    this.#step = step;
    this.#local = new LocalSession(game, gameAtStep(script, step), {
      ...options,
      createBot: (...asked) => {
        const bot = (options.createBot ?? builtInBot)(...asked);
        return { choose: (...seen) => this.#steps[this.#step]?.move ?? bot.choose(...seen) };
      },
    });
    this.#current = this.#state();
    this.#local.subscribe(({ view }) =>
      this.#goTo(this.#step + view.step - this.#current.view.step),
    );
  }

  get current(): TableState<Types> {
    return this.#current;
  }

  get guide(): Guide | undefined {
    const step = this.#step;
    if (step >= this.#steps.length) return undefined;
    return {
      step,
      next: () => {
        if (step === this.#step && this.#isWaiting()) this.#goTo(step + 1);
      },
      leave: () => this.#goTo(this.#steps.length),
    };
  }

  subscribe(listener: (current: TableState<Types>) => void): () => void {
    return this.#listeners.add(listener);
  }

  async play(move: Types['move']): Promise<void> {
    const step = this.#steps[this.#step];
    if (step && !sameValue(move, step.move))
      throw new IllegalMoveError('not-allowed', move, this.#current.view.phase);
    await this.#local.play(move);
  }

  takeScreen(): Promise<void> {
    return this.#local.takeScreen();
  }

  setBeat(beat: number | null): void {
    this.#beat = beat;
    this.#local.setBeat(this.#isWaiting() ? null : beat);
  }

  save(): SeatedGame<Types> {
    return this.#local.save();
  }

  rematch(): SeatedGame<Types> {
    return this.#local.rematch();
  }

  close(): void {
    this.#local.close();
    this.#listeners.clear();
  }

  #isWaiting(): boolean {
    const step = this.#steps[this.#step];
    return !!step && !step.move;
  }

  #goTo(step: number): void {
    this.#step = step;
    // Stopping first drops a bot's move that was chosen for the step before.
    this.#local.setBeat(null);
    this.setBeat(this.#beat);
    this.#current = this.#state();
    this.#listeners.notify(this.#current);
  }

  #state(): TableState<Types> {
    const { current } = this.#local;
    const step = this.#steps[this.#step];
    if (!step) return current;
    return { ...current, moves: current.moves.filter((move) => sameValue(move, step.move)) };
  }
}
