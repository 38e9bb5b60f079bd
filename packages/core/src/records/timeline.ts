import type { GameRules, GameTypes, Viewer } from '../engine/game.js';
import type { MatchRecord } from '../engine/match.js';
import { copy } from '../engine/json.js';
import { legalMovesOf, startStatechart, viewOf, type Position } from '../engine/position.js';

export interface Timeline<Types extends GameTypes> {
  /** What a viewer knew after so many moves. */
  (step: number, seat: Viewer): Types['view'];
  /** What the seat to move could have done next. */
  movesAt(step: number): Types['move'][];
}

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
  const at = (step: number): Position<Types> => positions[step] as Position<Types>;
  const viewAt = (step: number, seat: Viewer): Types['view'] =>
    viewOf(game, at(step), { seat, players: setup.players, step });
  return Object.assign(viewAt, { movesAt: (step: number) => copy(legalMovesOf(game, at(step))) });
}
