import { checkMove } from './check-move.js';
import { quote } from './errors.js';
import type { GameRules, GameTypes, Outcome, Setup, SetupRequest, Viewer } from './game.js';
import { copy } from './json.js';
import { Listeners } from './listeners.js';
import { legalMovesOf, outcomeOf, startStatechart, viewOf } from './position.js';
import { newSetup } from './setup.js';

export const RECORD_FORMAT = 1;

export interface MatchRecord<Types extends GameTypes = GameTypes> {
  format: typeof RECORD_FORMAT;
  game: string;
  setup: Setup<Types['options']>;
  moves: Types['move'][];
}

export interface Match<Types extends GameTypes = GameTypes> {
  /** The one seat that must decide now, or `null` when the game is over. */
  readonly toMove: number | null;
  /** The statechart's current state, as a dotted name. */
  readonly phase: string;
  readonly outcome: Outcome | null;
  /** Empty for any seat but `toMove`. */
  legalMoves(seat: number | null): Types['move'][];
  /** Throws an `IllegalMoveError`, and changes nothing, unless the move equals a legal one. */
  play(seat: number | null, move: Types['move']): void;
  /** What that seat may know, as a copy. `null`, like `'spectator'`, is no seat. */
  view(seat: Viewer | null): Types['view'];
  /** Holds the seed, and so every secret. */
  record(): MatchRecord<Types>;
  /** Calls the listener after each move. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

export function createMatch<Types extends GameTypes>(
  game: GameRules<Types>,
  request: SetupRequest<NoInfer<Types>['options']>,
): Match<Types> {
  return startMatch(game, newSetup(game, request));
}

/** The record of a game that is dealt and not yet begun. Throws a `SetupError`. */
export function dealRecord<Types extends GameTypes>(
  game: GameRules<Types>,
  request: SetupRequest<NoInfer<Types>['options']>,
): MatchRecord<Types> {
  return { format: RECORD_FORMAT, game: game.id, setup: newSetup(game, request), moves: [] };
}

export function startMatch<Types extends GameTypes>(
  game: GameRules<Types>,
  setup: Setup<Types['options']>,
): Match<Types> {
  const statechart = startStatechart(game, setup);
  const moves: Types['move'][] = [];
  const listeners = new Listeners();
  let position = statechart.first;

  return {
    get toMove() {
      return position.toMove;
    },
    get phase() {
      return position.phase;
    },
    get outcome() {
      return outcomeOf(game, position);
    },
    legalMoves: (seat) => (seat === position.toMove ? copy(legalMovesOf(game, position)) : []),
    play(seat, move) {
      const legal = checkMove(game, position, seat, move);
      position = statechart.advance(legal);
      moves.push(legal);
      listeners.notify();
    },
    view(viewer) {
      const { players } = setup;
      const seat = viewer === null ? 'spectator' : viewer;
      if (seat !== 'spectator' && !(Number.isInteger(seat) && seat >= 0 && seat < players)) {
        throw new RangeError(`view needs 0 to ${players - 1} or "spectator"; got ${quote(seat)}`);
      }
      return viewOf(game, position, { seat, players, step: moves.length });
    },
    record: () => copy({ format: RECORD_FORMAT, game: game.id, setup, moves }),
    subscribe: (listener) => listeners.add(listener),
  };
}
