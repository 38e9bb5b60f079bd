import * as core from '@deerstalker/core';
import { expect, test } from 'vitest';
import golden from '../golden/classroom.json';
import { WRONG_VALUES } from './inputs.js';

const { clue, createBot, createMatch, formatCode, parseCase } = core;
const setup = { players: 3, seed: 1 };
const match = () => createMatch(clue, setup);
const [seat, record] = [match().toMove, match().record()];
const [view, moves] = [match().view(seat), match().legalMoves(seat)];
const caseFile = parseCase('Players: Ann, Bob\nBob has rope');

/** Good arguments for each function that the package exports. */
const EXPORTS = {
  createBot: [clue, { level: 'casual' }],
  createMatch: [clue, setup],
  createPuzzle: [{ level: 1 }],
  dailyPuzzle: ['2027-03-14'],
  deduce: [caseFile],
  explain: [caseFile, { card: 'rope', holder: 'Bob', holds: true }],
  findConflict: [caseFile],
  formatCase: [caseFile],
  formatCode: [record],
  parseCase: ['Players: Ann, Bob'],
  parseCode: [formatCode(record)],
  parseDeck: ['A,B\nw,x\ny,z', {}],
  parseResult: [golden.result.code],
  replayMatch: [record],
};
const onMatch = (name, ...args) => [`match.${name}`, (...given) => match()[name](...given), args];
const CALLS = [
  ...Object.entries(EXPORTS).map(([name, args]) => [name, core[name], args]),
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

test.each(CALLS)('%s takes any argument, or names the cause', (_, call, args) => {
  call(...args);
  const raw = args.flatMap((_, at) =>
    WRONG_VALUES.flatMap((value) => {
      try {
        call(...args.with(at, value));
      } catch (error) {
        const isOurs = error.name in core || /^(A bot|view) needs/.test(error.message);
        if (!isOurs) return `argument ${at + 1}, ${JSON.stringify(value)}: ${error}`;
      }
      return [];
    }),
  );
  expect(raw).toEqual([]);
});
