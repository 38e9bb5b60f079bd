import * as core from '@deerstalker/core';
import { expect, test } from 'vitest';
import { definition } from '../../packages/core/src/games/clue/rules/definition.js';
import { registerBot } from '../../packages/elements/src/base/bot-registry.js';
import golden from '../golden/classroom.json';
import { WRONG_VALUES } from './inputs.js';

const { clue, createBot, createMatch, formatCode, parseCase } = core;
const setup = { players: 3, seed: 1 };
const match = () => createMatch(clue, setup);
const [seat, record] = [match().toMove, match().record()];
const [view, moves] = [match().view(seat), match().legalMoves(seat)];
const caseFile = parseCase('Players: Ann, Bob\nBob has rope');
const tournament = { bots: { a: 'random' }, games: 1, seed: 1, players: 2, options: {} };
const { web } = createMatch(core.moriarty, setup).view(0);

/** Good arguments for each function that the package exports. */
const EXPORTS = {
  Random: [core.Random.seeded(1).state],
  caseFileOf: [view],
  createBot: [clue, { level: 'casual' }],
  createMatch: [clue, setup],
  createPuzzle: [{ level: 1 }],
  dailyPuzzle: ['2027-03-14'],
  deduce: [caseFile],
  defineGame: [definition],
  explain: [caseFile, { card: 'rope', holder: 'Bob', holds: true }],
  findConflict: [caseFile],
  formatCase: [caseFile],
  formatCode: [record],
  parseCase: ['Players: Ann, Bob'],
  parseCode: [formatCode(record)],
  parseDeck: ['A,B\nw,x\ny,z', {}],
  parseResult: [golden.result.code],
  replayMatch: [record],
  runTournament: [clue, tournament],
};
const callOf = (name) => (name === 'Random' ? (state) => new core.Random(state) : core[name]);
const onMatch = (name, ...args) => [`match.${name}`, (...given) => match()[name](...given), args];
const CALLS = [
  ...Object.entries(EXPORTS).map(([name, args]) => [name, callOf(name), args]),
  ['Random.of', core.Random.of, [record.setup]],
  ['Random.seeded', core.Random.seeded, [1]],
  ['clue.board.distance', clue.board.distance, ['hall', 'study']],
  ['deadEnd.board.distance', core.deadEnd.board.distance, core.deadEnd.board.chairs.slice(0, 2)],
  ['moriarty.board.distance', core.moriarty.board.distance, ['moriarty', 'docks', web]],
  ['registerBot', registerBot, [clue, 'mine', () => createBot(clue)]],
  [
    'runTournament’s fields',
    (bots, seed, players, options) =>
      core.runTournament(clue, { bots, games: 1, seed, players, options }),
    [tournament.bots, 1, 2, {}],
  ],
  onMatch('view', seat),
  onMatch('legalMoves', seat),
  onMatch('play', seat, moves[0]),
  onMatch('subscribe', () => undefined),
  [
    'bot.choose',
    (...given) => createBot(clue, { level: 'random' }).choose(...given),
    [view, moves],
  ],
];

test('every exported function is listed', () => {
  const names = Object.keys(core).filter((name) => typeof core[name] === 'function');
  expect(Object.keys(EXPORTS)).toEqual(names.filter((name) => !name.endsWith('Error')).sort());
});

test.each(CALLS)('%s takes any argument, or names the cause', async (_, call, args) => {
  await call(...args);
  const raw = [];
  for (const at of args.keys()) {
    for (const value of WRONG_VALUES) {
      try {
        await call(...args.with(at, value));
      } catch (error) {
        const isOurs =
          error.name in core ||
          /^(A bot|view|defineGame) needs|is defined wrongly/.test(error.message);
        if (!isOurs) raw.push(`argument ${at + 1}, ${JSON.stringify(value)}: ${error}`);
      }
    }
  }
  expect(raw).toEqual([]);
});
