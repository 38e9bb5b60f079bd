import { describe, expect, test } from 'vitest';
import {
  clue,
  createBot,
  createMatch,
  formatCode,
  parseCode,
  RecordError,
  replayMatch,
} from './index.js';
import { LONGEST_CODE, wrap } from './records/code.js';
import { formatNumbers, parseNumbers, textToNumbers } from './records/digits.js';

const match = createMatch(clue, { players: 3, seed: 'monday' });
const bot = createBot(clue, { seed: 1 });
for (let step = 0; step < 60; step++) {
  match.play(match.toMove, bot.choose(match.view(match.toMove), match.legalMoves(match.toMove)));
}
const record = match.record();
const code = formatCode(record);

function faultOf(read, input) {
  try {
    read(input);
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
  throw new Error(`It was read: ${JSON.stringify(input)}`);
}

describe.each([replayMatch, formatCode].map((read) => ({ read, name: read.name })))(
  '$name',
  ({ read }) => {
    test.each([
      [null, 'damaged', 'not a record'],
      ['{}', 'damaged', 'not a record'],
      [{ ...record, format: 2 }, 'newer', 'format is 2'],
      [{ ...record, format: '1' }, 'damaged', 'format'],
      [{ ...record, game: 'chess' }, 'other-game', 'chess'],
      [{ ...record, moves: {} }, 'damaged', 'moves'],
      [{ ...record, setup: { players: 3 } }, 'damaged', 'seed'],
      [{ ...record, setup: { ...record.setup, players: 9 } }, 'damaged', '"players" accepts'],
    ])('says what is wrong with a record (%#)', (given, reason, cause) => {
      expect(faultOf(read, given)).toMatchObject({
        reason,
        message: expect.stringContaining(cause),
      });
    });

    test.each([0, 17, 59])('names the damaged move, counted from 1 (%i)', (index) => {
      for (const move of [null, { type: 'fly' }, { ...record.moves[index], extra: 1 }]) {
        expect(faultOf(read, { ...record, moves: record.moves.with(index, move) })).toMatchObject({
          reason: 'damaged',
          move: index + 1,
          message: expect.stringContaining(`at move ${index + 1}:`),
        });
      }
    });

    test('refuses a move after the end', () => {
      const wrong = { type: 'accuse', suspect: 'plum', weapon: 'rope', room: 'hall' };
      expect(faultOf(read, { ...record, moves: Array(4).fill(wrong) }).message).toMatch(
        /move 4.*game-over/,
      );
    });
  },
);

describe('a code', () => {
  const header = textToNumbers(JSON.stringify([record.game, record.setup]));
  const codeOf = (...numbers) => wrap(formatNumbers(numbers));

  test.each(['', '霧の都 🔍', '"\\\n', '\ud800', 'x'.repeat(200)])(
    'carries any seed (%#)',
    (seed) => {
      const dealt = createMatch(clue, { players: 2, seed }).record();
      expect(parseCode(formatCode(dealt))).toEqual(dealt);
    },
  );

  test('writes every whole number so that it reads back', () => {
    const numbers = [...Array(25_000).keys(), 2 ** 32];
    expect(parseNumbers(formatNumbers(numbers))).toEqual(numbers);
  });

  test('cut off at any length says so', () => {
    for (let length = 2; length < code.length; length++) {
      expect(faultOf(parseCode, code.slice(0, length)).reason, `at ${length}`).toBe('cut-off');
    }
  });

  test('with any one character changed is refused, and past its length is called damaged', () => {
    for (let index = 0; index < code.length; index++) {
      for (const other of '019aoxzADEZ'.replace(code[index], '')) {
        const { reason } = faultOf(parseCode, [...code].with(index, other).join(''));
        expect(reason, `${other} at ${index}`).toMatch(
          [2, 3].includes(index) ? /damaged|cut-off/ : 'damaged',
        );
      }
    }
  });

  test.each([
    ['line breaks', code.replace(/.{20}/g, '$&\r\n  ')],
    ['HTML line breaks', `<p>${code.replace(/.{20}/g, '$&<br />')}</p>`],
    ['soft hyphens and hidden spaces', code.replace(/.{20}/g, '$&\u00ad\u200b\u00a0')],
    ['straight quotes', `"${code}"`],
    ['curled quotes', `“${code}”`],
    ['low quotes and guillemets', `„«${code}»“`],
  ])('survives %s', (_, mangled) => {
    expect(parseCode(mangled)).toEqual(record);
  });

  test('survives an x set as a cross', () => {
    const dealt = createMatch(clue, { players: 2, seed: 'HAZE' }).record();
    expect(formatCode(dealt)).toContain('x');
    expect(parseCode(formatCode(dealt).replaceAll('x', '×'))).toEqual(dealt);
  });

  test.each([undefined, 7, '', 'hello', `${code}!`, `${code}0`, code.toLowerCase()])(
    'that is something else is damaged (%#)',
    (text) => {
      expect(faultOf(parseCode, text).reason).toBe('damaged');
    },
  );

  test.each([LONGEST_CODE + 1, 1e7])('of %i characters is too long', (length) => {
    expect(faultOf(parseCode, 'DS'.padEnd(length, '0')).reason).toBe('too-long');
  });

  test('too long to read is not written', () => {
    expect(faultOf(wrap, '0'.repeat(LONGEST_CODE)).reason).toBe('too-long');
  });

  test('of a newer format says so', () => {
    expect(faultOf(parseCode, codeOf(2, 0)).reason).toBe('newer');
  });

  test('that is whole but makes no sense names the fault', () => {
    expect(faultOf(parseCode, codeOf(1, 1, 5)).message).toContain('setup');
    expect(faultOf(parseCode, codeOf(1, header.length, ...header, 0, 999)).move).toBe(2);
  });
});
