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

const goldenOf = (game: Game, name: string, setup: { players: number; seed: string }) => ({
  game,
  setup,
  name: `${game.id}/${name}.json`,
  file: new URL(`${game.id}/${name}.json`, import.meta.url),
});

const ONLINE = { players: 3, generator: 'chacha20', seed: '00112233445566778899aabbccddeeff' };

/** One file for each game, rules version and count of players, and one with an online table's generator. */
export const goldens = games.flatMap((game) => [
  ...range(1, game.rules.version).flatMap((rules) =>
    range(game.players.min, game.players.max).map((players) =>
      goldenOf(game, `${players}-players${rules > 1 ? `-rules-${rules}` : ''}`, {
        players,
        seed: `golden ${players}`,
      }),
    ),
  ),
  goldenOf(game, 'chacha20', ONLINE),
]);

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
export function playGolden(game: Game, setup: { players: number; seed: string }) {
  const [random, ...thinking] = levelsOf(game);
  const levels = [...thinking.toReversed(), ...thinking, random!];
  return describeRecord(playThrough(game, setup, levels));
}
