// States for boardgame.io that are as large as ours. An empty move cannot make a state grow as a
// game's log does, so each has the mean size of a game's views from the start.
import assert from 'node:assert/strict';
import { replayMatch, type ClueView, type MatchRecord } from 'deerstalker/core';
import { largest } from '../ranking.js';
import type { IdleState } from './idle-games.js';

export const jsonSize = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** The last seat's view at the step where its size is nearest to its mean over the game. */
export function meanViewOf(record: MatchRecord): IdleState {
  const { players } = record.setup;
  const match = replayMatch({ ...record, moves: [] });
  const hands = Array.from({ length: players }, (_, seat) => (match.view(seat) as ClueView).hand);
  const views = record.moves.map((move) => {
    assert.ok(match.toMove !== null);
    match.play(match.toMove, move);
    const view = match.view(players - 1);
    return { view, size: jsonSize(view) };
  });
  const mean = views.reduce((sum, { size }) => sum + size, 0) / views.length;
  return { shared: largest(views, ({ size }) => -Math.abs(size - mean)).view, hands };
}

/** As many bytes in one string, which is far cheaper to serialise than any game's state. */
export function asOneString({ shared, hands }: IdleState): IdleState {
  const frame = jsonSize({ text: '', hand: hands.at(-1) });
  return { shared: { text: 'x'.repeat(jsonSize(shared) - frame) }, hands };
}
