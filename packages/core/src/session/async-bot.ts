import { createThinker, finish } from '../engine/index.js';
import type { BotLevel, Game, GameTypes, Work } from '../engine/index.js';

/** A bot whose choice may take time. `signal` is aborted when the choice is no longer wanted. */
export interface AsyncBot<Types extends GameTypes> {
  choose(
    view: Types['view'],
    moves: readonly Types['move'][],
    signal: AbortSignal,
  ): Types['move'] | Promise<Types['move']>;
}

/** The host's way to run long work, as the core has no clock to slice it by. */
export type Run = <Result>(work: Work<Result>, signal: AbortSignal) => Result | Promise<Result>;

export function builtInBot<Types extends GameTypes>(
  game: Game<Types>,
  options: { level: BotLevel; seed: string },
  run: Run = finish,
): AsyncBot<Types> {
  const think = createThinker(game, options);
  return { choose: (view, moves, signal) => run(think(view, moves), signal) };
}
