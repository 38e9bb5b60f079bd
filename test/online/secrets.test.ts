import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createBot, games, replayMatch } from '../../packages/core/src/index.js';
import { unpackMoves } from '../../packages/core/src/online/index.js';
import { ANSWER_SLOTS, restOfSlot } from '../../packages/server/src/tables/timing.js';
import { NAMES, until, useServer } from './tables.js';
import { Wire } from './wire.js';

const server = useServer({ LOG_LEVEL: 'debug' });

/** Plays to the end. Gives each move of a person with when it was sent and when it was acknowledged. */
async function play(game, wires) {
  const bot = createBot(game, { seed: 1 });
  const timings = [];
  const isOver = () => wires.every(({ frame }) => frame.record);
  const mover = () => wires.find(({ frame }) => frame.moves.length);
  while ((await until(() => isOver() || mover())) !== true) {
    const { view, moves } = mover().frame;
    const [move, sentAt] = [bot.choose(view, unpackMoves(moves)), performance.now()];
    expect(await mover().move(move)).toBeUndefined();
    timings[view.step] = { move, sentAt, doneAt: performance.now() };
  }
  return timings;
}

// The conformance suite proves that a match's views and moves hold no secret. So here it is enough
// that nothing else crosses the wire.
test.each(games)('$id: a socket is sent its own view and moves, and nothing else', async (game) => {
  const table = { game, seats: ['person', 'person', 'casual'] };
  const { code, wires } = await Wire.table(server.url, table);
  const [spectator, stranger] = [
    await Wire.join(server.url, code),
    await Wire.open(server.url, code),
  ];
  await wires[0].ask({ type: 'notes', round: 1, notes: 'a private note' });
  await play(game, [...wires, spectator]);
  const { record } = spectator.frame;
  const tokens = [...wires, spectator].map(({ token }) => token);

  for (const wire of [...wires, spectator]) {
    const seat = wire === spectator ? 'spectator' : wires.indexOf(wire);
    const match = replayMatch({ ...record, moves: [] });
    let [step, lastMover] = [0, null];
    for (const { roster, moves, notes, ...frame } of wire.frames.filter(({ view }) => view)) {
      for (; step < frame.view.step; step++)
        match.play((lastMover = match.toMove), record.moves[step]);
      expect(frame).toStrictEqual({
        seat,
        isHost: seat === 0,
        view: match.view(seat),
        publicView: match.view('spectator'),
        lastMover,
        lastMove: step ? game.tableRules.publicMove(record.moves[step - 1]) : null,
        record: match.outcome ? record : null,
      });
      expect([[], match.legalMoves(seat)]).toContainEqual(unpackMoves(moves));
      expect(seat === 0 ? ['', 'a private note'] : ['']).toContain(notes);
      const person = (name) => ({
        kind: 'person',
        name,
        isAway: false,
        hasStandIn: false,
        wantsRematch: false,
      });
      expect(roster).toStrictEqual({
        game: game.id,
        status: match.outcome ? 'over' : 'playing',
        round: 1,
        seats: [person('Ada'), person('Ben'), { kind: 'bot', level: 'casual' }],
        host: 0,
        spectators: expect.any(Number),
        hints: true,
      });
    }
    expect(step).toBe(record.moves.length);
    for (const { patch, replies = [], ...rest } of wire.messages) {
      expect(rest, JSON.stringify(patch)).toEqual({});
      for (const reply of replies) expect(Object.keys(reply)).toEqual(['id']);
    }
    const sent = Buffer.concat(wire.bytes).toString();
    for (const token of tokens) expect(sent).not.toContain(token);
    expect(sent.split(record.setup.seed)).toHaveLength(2);
  }
  expect(stranger.messages.filter((message) => Object.keys(message).length)).toEqual([]);

  const stored = ['', '-wal']
    .map((end) => readFileSync(server.databaseFile + end, 'latin1'))
    .join();
  expect(stored).toContain(record.setup.seed);
  for (const token of tokens) expect(stored).not.toContain(token);
  const logged = server.log.map((line) => JSON.stringify(JSON.parse(line))).join();
  expect(logged).toContain('table opened');
  for (const secret of [...tokens, record.setup.seed, code, ...NAMES.map((name) => `"${name}"`)])
    expect(logged).not.toContain(secret);
});

test('answers given at different times in a slot are released at the same moment', () => {
  const releases = [0, 400, 2999, 3000, 4500].map((taken) => taken + restOfSlot(taken, 3000));
  expect(releases).toEqual([3000, 3000, 3000, 6000, 6000]);
});

test('a card is shown only at the end of a slot, and a person is asked even for a forced one', async () => {
  const [clue] = games;
  const { wires } = await Wire.table(server.url);
  const timings = await play(clue, wires);
  expect(Object.keys(timings)).toHaveLength(wires[0].frame.record.moves.length);
  const waits = timings.flatMap(({ move, doneAt }, step) =>
    move.type === 'show' ? doneAt - timings[step - 1].sentAt : [],
  );
  expect(waits).not.toEqual([]);
  // A lower bound, which no slow machine can break. Timers round to a millisecond.
  expect(Math.min(...waits)).toBeGreaterThan(ANSWER_SLOTS.instant - 5);
});

test('a bot shows its card only at the end of a slot', async () => {
  const { wires } = await Wire.table(server.url, { seats: ['person', 'expert'] }, 1);
  const [ada] = wires;
  const bot = createBot(games[0], { seed: 1 });
  for (;;) {
    await until(() => ada.frame.moves.length || ada.frame.record);
    if (ada.frame.record) await ada.ask({ type: 'rematch', round: ada.frame.roster.round });
    const { view, moves } = ada.frame;
    if (!moves.length) continue;
    const [move, sentAt] = [bot.choose(view, unpackMoves(moves)), performance.now()];
    await ada.move(move);
    if (move.type !== 'suggest') continue;
    await until(() => ada.frame.view.step > view.step + 1);
    if (ada.frame.view.log.at(-1).type !== 'show') continue;
    return expect(performance.now() - sentAt).toBeGreaterThan(ANSWER_SLOTS.instant - 5);
  }
});

test.each([{ seed: 'monday' }, { generator: 'chacha20' }, { rules: 1 }])(
  'a table takes no %j from a client',
  async (options) => {
    await expect(Wire.table(server.url, { options })).rejects.toMatchObject({
      reason: 'bad-setup',
    });
  },
);
