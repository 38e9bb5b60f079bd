import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { games, replayMatch } from 'deerstalker/core';
import { playBots } from '../bot-games.js';
import { targetsOf } from '../targets.js';
import { timeInTurns } from '../timing.js';

/** As many for every game: forty short ones end before either side's code is fully compiled. */
const MOVES = 9000;

// Outside production boardgame.io checks every state for serialisability, which slows it unfairly.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { version } = require('boardgame.io/package.json');
const idleGame = { setup: () => ({}), moves: { doNothing() {} } };

/** A game as long as the record, in which the default client has no rule to apply. */
function playNoOps({ setup, moves }) {
  const client = Client({ game: idleGame, numPlayers: setup.players, debug: false });
  client.start();
  for (let move = 0; move < moves.length; move++) client.moves.doNothing();
  assert.equal(client.getState()._stateID, moves.length);
  client.stop();
}

export function* measure() {
  for (const game of games) {
    const { players, replaySpeed } = targetsOf(game);
    const seats = Array(players).fill('casual');
    const records = [];
    let moves = 0;
    while (moves < MOVES) {
      records.push(playBots(game, { seats, seed: `replay ${records.length}` }).record());
      moves += records.at(-1).moves.length;
    }
    const [ours, theirs] = timeInTurns([
      () => records.forEach((record) => assert.ok(replayMatch(record).outcome)),
      () => records.forEach(playNoOps),
    ]);
    const rate = (ms) => Math.round((1000 * moves) / ms).toLocaleString('en');
    yield {
      what: `${game.id}: replay speed against boardgame.io's no-op moves`,
      value: theirs / ours,
      unit: 'times',
      target: replaySpeed,
      detail: `${rate(ours)} moves/s against ${rate(theirs)} (boardgame.io ${version}); ${records.length} games, ${moves} moves`,
    };
  }
}
