import { IllegalMoveError, quote, RecordError, SetupError } from '../engine/errors.js';
import type { GameRules, GameTypes } from '../engine/game.js';
import { isObject } from '../engine/json.js';
import { RECORD_FORMAT, startMatch, type Match, type MatchRecord } from '../engine/match.js';
import { readSetup } from '../engine/setup.js';

export function checkFormat(format: unknown): void {
  if (format === RECORD_FORMAT) return;
  const newer = typeof format === 'number' && format > RECORD_FORMAT;
  throw new RecordError(
    newer ? 'newer' : 'damaged',
    `its format is ${quote(format)}, and this version reads ${RECORD_FORMAT}`,
  );
}

/** The opening position of a recorded game, which must be one of `games`. */
export function reopen<Types extends GameTypes>(
  games: readonly GameRules<Types>[],
  id: unknown,
  setup: unknown,
): Match<Types> {
  const game = games.find((each) => each.id === id);
  if (!game) {
    const known = games.map((each) => each.id).join(', ');
    throw new RecordError('other-game', `its game is ${quote(id)}, not one of ${known}`);
  }
  if (!isObject(setup) || setup.seed === undefined) {
    throw new RecordError('damaged', 'its setup has no seed');
  }
  const { version } = game.rules;
  if (typeof setup.rules === 'number' && setup.rules > version) {
    throw new RecordError(
      'newer',
      `its rules version is ${setup.rules}, and the newest here is ${version}`,
    );
  }
  try {
    return startMatch(game, readSetup(game, setup));
  } catch (error) {
    throw error instanceof SetupError ? new RecordError('damaged', error.message) : error;
  }
}

/** Plays a record through the rules. `beforeMove` sees each position and the move that follows. */
export function replay<Types extends GameTypes>(
  games: readonly GameRules<Types>[],
  record: unknown,
  beforeMove?: (match: Match<Types>, move: unknown) => void,
): Match<Types> {
  if (!isObject(record)) throw new RecordError('damaged', `${quote(record)} is not a record`);
  checkFormat(record.format);
  const { moves } = record;
  if (!Array.isArray(moves)) throw new RecordError('damaged', 'it has no list of moves');
  const match = reopen(games, record.game, record.setup);
  let played = 0;
  try {
    for (const move of moves) {
      beforeMove?.(match, move);
      match.play(match.toMove, move);
      played++;
    }
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    throw new RecordError('damaged', error.message, played + 1);
  }
  return match;
}

/** The record, if it replays. Throws a `RecordError` that names the fault. */
export function checkRecord<Types extends GameTypes>(
  game: GameRules<Types>,
  record: unknown,
): MatchRecord<Types> {
  return replay([game], record).record();
}
