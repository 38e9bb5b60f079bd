import { expect, test } from 'vitest';
import { intervalOf } from './engine/interval.js';
import { bakerStreet, clue, createBot, runTournament } from './index.js';

/** A random bot that notes the first view of each game, and its seed. */
function watcher(game, seen) {
  return ({ seed }) => {
    const bot = createBot(game, { level: 'random', seed });
    let isNoted = false;
    return {
      async choose(view, moves) {
        if (!isNoted) seen.push({ ...view, seed });
        isNoted = true;
        return bot.choose(view, moves);
      },
    };
  };
}

test('seats rotate, and the same seed gives the same games', async () => {
  const [seen, again] = [[], []];
  const play = (list) =>
    runTournament(clue, {
      bots: { a: watcher(clue, list), b: 'casual', c: 'random' },
      games: 6,
      seed: 'monday',
    });
  const result = await play(seen);
  expect(seen.map(({ seat }) => seat)).toEqual([0, 1, 2, 0, 1, 2]);
  expect(result.b).toEqual({ wins: 6, games: 6, interval: intervalOf(6, 6) });
  expect(result.a.wins).toBe(0);
  expect([await play(again), again]).toEqual([result, seen]);
});

test('a bot’s seed does not hold the game’s', async () => {
  const seen = [];
  await runTournament(clue, { bots: { a: watcher(clue, seen) }, games: 1, seed: 'monday' });
  expect(new Set(seen.map(({ seed }) => seed)).size).toBe(2);
  expect(JSON.stringify(seen)).not.toContain('monday');
});

test('a cooperative table wins together, and a bot in every seat wins a game once', async () => {
  const asked = { games: 4, seed: 1, players: 2 };
  const pair = await runTournament(bakerStreet, { ...asked, bots: { a: 'expert', b: 'expert' } });
  const alone = await runTournament(bakerStreet, { ...asked, bots: { a: 'expert' } });
  expect(pair.a.wins).toBeGreaterThan(0);
  expect([pair.b, alone.a]).toEqual([pair.a, pair.a]);
});

test('the game’s options are used', async () => {
  const seen = [];
  const bots = { a: watcher(bakerStreet, seen) };
  await runTournament(bakerStreet, { bots, games: 1, seed: 1, options: { case: 3 } });
  expect(seen[0].case).toBe(3);
});

test('with more bots than seats, each sits out in turn', async () => {
  const bots = { a: 'random', b: 'random', c: 'random' };
  const result = await runTournament(clue, { bots, players: 2, games: 6, seed: 1 });
  expect(Object.values(result).map(({ games }) => games)).toEqual([4, 4, 4]);
});

test.each([
  ['throws', () => Promise.reject(new Error('oops')), /oops/],
  ['picks an illegal move', () => ({ type: 'castle' }), /Illegal move/],
])('a bot that %s is named, with the game', async (_, choose, cause) => {
  const result = runTournament(clue, {
    bots: { a: 'casual', mine: () => ({ choose }) },
    seed: 'x',
  });
  await expect(result).rejects.toThrow(/"mine" failed in seat 1, at move \d+ .* seed "x 0"/);
  await expect(result).rejects.toThrow(cause);
});

test('the interval is Wilson’s', () => {
  expect(intervalOf(50, 100).map((end) => end.toFixed(4))).toEqual(['0.4038', '0.5962']);
  expect(intervalOf(0, 10).map((end) => end.toFixed(4))).toEqual(['0.0000', '0.2775']);
});
