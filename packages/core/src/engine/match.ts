import { createActor } from 'xstate';
import { IllegalMoveError, quote, type IllegalMoveReason } from './errors.js';
import type { Game, GameTypes, Outcome, Setup, SetupRequest, Viewer } from './game.js';
import { copy, isObject, sameValue } from './json.js';
import { legalMovesOf, openTypes, outcomeOf, positionOf, viewOf } from './position.js';
import { checkGame, readSetup } from './setup.js';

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
  game: Game<Types>,
  request: SetupRequest<NoInfer<Types>['options']>,
): Match<Types> {
  checkGame(game);
  const setup = readSetup(game, request);
  const actor = createActor(game.machine.memoised, { input: setup });
  // `positionOf` throws a fault in the rules at the caller. Unobserved, XState throws it from a timer.
  actor.subscribe({ error: () => undefined });
  actor.start();
  const moves: Types['move'][] = [];
  const listeners = new Set<{ listener: () => void }>();
  let position = positionOf(game, actor.getSnapshot());

  function findLegal(seat: unknown, move: unknown): Types['move'] | IllegalMoveReason {
    const { state, phase, toMove } = position;
    if (toMove === null) return 'game-over';
    if (seat !== toMove) return 'not-your-turn';
    if (!isObject(move)) return 'malformed';
    const type = move.type as string;
    if (!openTypes(game, phase).includes(type)) {
      return game.rules.moveTypes.includes(type) ? 'wrong-phase' : 'malformed';
    }
    const candidates = game.rules.movesOfType(type, state, phase, move);
    return candidates.find((legal) => sameValue(legal, move)) ?? 'not-allowed';
  }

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
      const legal = findLegal(seat, move);
      if (typeof legal === 'string') throw new IllegalMoveError(legal, move, position.phase);
      actor.send(legal);
      position = positionOf(game, actor.getSnapshot());
      moves.push(legal);
      if (listeners.size)
        for (const each of [...listeners]) if (listeners.has(each)) each.listener();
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
    subscribe(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      return () => void listeners.delete(subscription);
    },
  };
}
