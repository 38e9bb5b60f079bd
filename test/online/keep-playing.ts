import { expect } from 'vitest';
import { replayMatch } from '../../packages/core/src/index.js';
import { playOut } from './tables.js';

/**
 * Plays a table to its end, whatever becomes of the server. Then each acknowledged move must be in
 * the record at its step, and the record must hold no other move of those seats.
 */
export async function playAndAudit(game, sessions, onMove?) {
  const acknowledged = new Map();
  const note = (step, move) => {
    expect(acknowledged.has(step), `step ${step} was acknowledged twice`).toBe(false);
    acknowledged.set(step, move);
    return onMove?.();
  };
  const ends = await Promise.all(sessions.map((session) => playOut(game, session, note)));
  const { record } = ends[0];
  const match = replayMatch({ ...record, moves: [] });
  const asked = new Map();
  record.moves.forEach((move, step) => {
    const seat = match.toMove;
    const isAutomatic = game.tableRules.hasOpenMoves && match.legalMoves(seat).length === 1;
    if (ends.some((end) => end.seat === seat) && !isAutomatic) asked.set(step, move);
    match.play(seat, move);
  });
  expect(acknowledged).toEqual(asked);
  for (const { seat, view } of ends) expect(view).toEqual(match.view(seat));
}
