import { fingerprint } from '../engine/random.js';
import { formatNumbers, numbersToText, parseNumbers, textToNumbers } from './digits.js';
import { RecordError } from '../engine/errors.js';
import type { GameRules, GameTypes } from '../engine/game.js';
import { sameValue } from '../engine/json.js';
import { RECORD_FORMAT, type MatchRecord } from '../engine/match.js';
import { checkFormat, reopen, replay } from './replay.js';

export const LONGEST_CODE = 20_000;

const GAME_PREFIX = 'DS';
const CHECK_LENGTH = 5;

/**
 * A code is "DS", the length of its content, the content, and a fingerprint of all that. Every
 * format keeps this wrapping, so that a newer code is told from a damaged one. The content is these
 * numbers: the format, the length of the header, the header `[game, setup]`, and each move's place
 * among the legal ones.
 */
export function encode<Types extends GameTypes>(
  games: readonly GameRules<Types>[],
  record: unknown,
): string {
  const choices: number[] = [];
  const { game, setup } = replay(games, record, (match, move) => {
    choices.push(match.legalMoves(match.toMove).findIndex((legal) => sameValue(legal, move)));
  }).record();
  const header = textToNumbers(JSON.stringify([game, setup]));
  return wrap(formatNumbers([RECORD_FORMAT, header.length, ...header, ...choices]));
}

function partsOf(text: string): { header: [game: unknown, setup: unknown]; choices: number[] } {
  const [format, headerLength = 0, ...rest] = unwrap(text);
  checkFormat(format);
  const header = parseHeader(numbersToText(rest.slice(0, headerLength)));
  return { header, choices: rest.slice(headerLength) };
}

/** The id of a code's game, whose rules need not be at hand. */
export function gameOfCode(text: string): string {
  return String(partsOf(text).header[0]);
}

/** Text that is in every code of a game, so that a template can tell the game with no decoder. */
export function gameMark(id: string): string {
  return formatNumbers(textToNumbers(`["${id}",`));
}

export function decode<Types extends GameTypes>(
  games: readonly GameRules<Types>[],
  text: string,
): MatchRecord<Types> {
  const { header, choices } = partsOf(text);
  const match = reopen(games, ...header);
  choices.forEach((choice, index) => {
    const move = match.legalMoves(match.toMove)[choice];
    if (!move) throw new RecordError('damaged', 'there is no such move', index + 1);
    match.play(match.toMove, move);
  });
  return match.record();
}

export function wrap(content: string, prefix = GAME_PREFIX): string {
  const body = prefix + formatNumbers([content.length]) + content;
  refuseLong(body.length + CHECK_LENGTH);
  return body + fingerprint(body);
}

export function unwrap(text: string, prefix = GAME_PREFIX): number[] {
  const code = tidy(text, prefix);
  const body = code.slice(0, -CHECK_LENGTH);
  if (body + fingerprint(body) === code) return parseNumbers(body.slice(prefix.length)).slice(1);
  const [length = Infinity] = parseNumbers(code.slice(prefix.length));
  throw length > body.length || body.length < (prefix + formatNumbers([length])).length + length
    ? new RecordError('cut-off', 'the end of the code is missing')
    : new RecordError('damaged', 'a character of the code has changed');
}

/** How long the code at the start of a text says that it is. */
export function lengthOfCode(text: string, prefix: string): number {
  const [length = 0] = parseNumbers(text.slice(prefix.length, prefix.length + CHECK_LENGTH));
  return (prefix + formatNumbers([length])).length + length + CHECK_LENGTH;
}

/** Undoes what mail and editors do to a long word: line breaks, quotes, and 3x4 set with a cross. */
function tidy(text: string, prefix: string): string {
  if (typeof text !== 'string') throw new RecordError('damaged', 'a code is text');
  refuseLong(text.length / 2);
  const code = text
    .replace(/<\/?(br|p)\s*\/?>|[\s\p{Cf}\p{Pi}\p{Pf}"'″„‚]/giu, '')
    .replace(/×/g, 'x');
  refuseLong(code.length);
  if (!code.startsWith(prefix) || /[^\da-zA-Z]/.test(code)) {
    throw new RecordError(
      'damaged',
      `a code starts with ${prefix}, and has only letters and digits`,
    );
  }
  return code;
}

function refuseLong(length: number): void {
  if (length > LONGEST_CODE) {
    throw new RecordError('too-long', `a code has at most ${LONGEST_CODE} characters`);
  }
}

function parseHeader(text: string): [game: unknown, setup: unknown] {
  try {
    const [game, setup] = JSON.parse(text) as unknown[];
    return [game, setup];
  } catch {
    throw new RecordError('damaged', 'its setup cannot be read');
  }
}
