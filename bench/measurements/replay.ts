import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { games, replayMatch, type MatchRecord } from 'deerstalker/core';
import { playBots, seatsOf } from '../bot-games.js';
import type { Figure } from '../figure.js';
import { targetsOf } from '../targets.js';
import { timeInTurns } from '../timing.js';

/** What is used of boardgame.io's client, which has no types under NodeNext. */
type CreateClient = (options: object) => {
  start(): void;
  stop(): void;
  moves: { doNothing(): void };
  getState(): { _stateID: number };
};

/** The same for every game, and enough for V8 to optimise both sides. */
const MOVES = 9000;

// Outside production boardgame.io checks every state for serialisability, which slows it unfairly.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client') as { Client: CreateClient };
const { version } = require('boardgame.io/package.json') as { version: string };
const idleGame = { setup: () => ({}), moves: { doNothing(): void {} } };

/** A game as long as the record, in which the default client has no rule to apply. */
function playNoOps({ setup, moves }: MatchRecord): void {
  const client = Client({ game: idleGame, numPlayers: setup.players, debug: false });
  client.start();
  for (let move = 0; move < moves.length; move++) client.moves.doNothing();
  assert.equal(client.getState()._stateID, moves.length);
  client.stop();
}

export function* measure(): Generator<Figure> {
  for (const game of games) {
    const { players, replaySpeed } = targetsOf(game);
    const seats = seatsOf('casual', players);
    const records: MatchRecord[] = [];
    let moves = 0;
    while (moves < MOVES) {
      const record = playBots(game, { seats, seed: `replay ${records.length}` }).record();
      records.push(record);
      moves += record.moves.length;
    }
    const [ours, theirs] = timeInTurns(
      () => records.forEach((record) => assert.ok(replayMatch(record).outcome)),
      () => records.forEach(playNoOps),
    );
    const rate = (ms: number): string => Math.round((1000 * moves) / ms).toLocaleString('en');
    yield {
      what: `${game.id}: replay speed against boardgame.io's no-op moves`,
      value: theirs / ours,
      unit: 'times',
      target: replaySpeed,
      detail: `${rate(ours)} moves/s against ${rate(theirs)} (boardgame.io ${version}); ${records.length} games, ${moves} moves`,
    };
  }
}
