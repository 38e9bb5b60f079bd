import type { GameRules, GameTypes, Viewer } from '../engine/game.js';
import type { MatchRecord } from '../engine/match.js';
import { startStatechart, viewOf, type Position } from '../engine/position.js';

/** What a viewer knew after so many moves. */
export type Timeline<Types extends GameTypes> = (step: number, seat: Viewer) => Types['view'];

/**
 * Keeps a snapshot after every move of a checked record, so that a seek replays nothing. Snapshots
 * share all that a move leaves unchanged, so memory grows in line with the record.
 */
export function timelineOf<Types extends GameTypes>(
  game: GameRules<Types>,
  { setup, moves }: MatchRecord<Types>,
): Timeline<Types> {
  const { first, advance } = startStatechart(game, setup);
  const positions = [first, ...moves.map(advance)];
  return (step, seat) =>
    viewOf(game, positions[step] as Position<Types>, { seat, players: setup.players, step });
}
