import { games } from './games/index.js';
import { decode, encode, replay } from './records/index.js';
import type { Game, GameTypes, Match, MatchRecord } from './engine/index.js';

/** Plays a record of any game through the rules. Throws a `RecordError` that names the fault. */
export function replayMatch<Types extends GameTypes>(record: MatchRecord<Types>): Match<Types> {
  return replay(games as readonly Game<Types>[], record);
}

/** A record as short, URL-safe text. */
export function formatCode(record: MatchRecord): string {
  return encode(games, record);
}

/** The record that a game code holds. Throws a `RecordError` that names the fault. */
export function parseCode(code: string): MatchRecord {
  return decode(games, code);
}
