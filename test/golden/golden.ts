import { createHash } from 'node:crypto';
import { formatCode, games, replayMatch } from '../../packages/core/src/index.js';
import type { Game, MatchRecord } from '../../packages/core/src/index.js';
import { isObject, levelsOf } from '../../packages/core/src/engine/index.js';
import { playThrough, viewersOf } from '../conformance/playthrough.js';

/** A view holds the whole log, so one in so many is enough. */
const STRIDE = 10;

const sortKeys = (_: string, value: unknown) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** One file for each game, rules version and count of players. */
export const goldens = games.flatMap((game) =>
  range(1, game.rules.version).flatMap((rules) =>
    range(game.players.min, game.players.max).map((players) => {
      const name = `${game.id}/${players}-players${rules > 1 ? `-rules-${rules}` : ''}.json`;
      return { game, players, name, file: new URL(name, import.meta.url) };
    }),
  ),
);

/** All that today's rules make of a record. */
export function describeRecord(record: MatchRecord) {
  const match = replayMatch({ ...record, moves: [] });
  const digest = createHash('sha256');
  const look = () => {
    const views = viewersOf(record.setup.players).map((viewer) => match.view(viewer));
    digest.update(JSON.stringify(views, sortKeys));
  };
  record.moves.forEach((move, step) => {
    if (step % STRIDE === 0) look();
    match.play(match.toMove, move);
  });
  look();
  return { outcome: match.outcome, views: digest.digest('hex'), code: formatCode(record), record };
}

/** Better bots take the first seats, and a random one sits in where there is room. */
export function playGolden(game: Game, players: number) {
  const [random, ...thinking] = levelsOf(game);
  const levels = [...thinking.toReversed(), ...thinking, random!];
  return describeRecord(playThrough(game, { players, seed: `golden ${players}` }, levels));
}
