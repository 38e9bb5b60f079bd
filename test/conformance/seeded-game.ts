import { formatCode, games, replayMatch } from '../../packages/core/src/index.js';
import { playThrough } from './playthrough.js';

/** All that comes of a seed, with bots of every level at the table. It runs in Node and in a browser. */
export function playSeed({ id, ...setup }: { id: string; players: number; seed: string }) {
  const game = games.find((each) => each.id === id)!;
  const record = playThrough(game, setup, ['expert', 'casual', 'random']);
  return { record, code: formatCode(record), view: replayMatch(record).view(0) };
}
