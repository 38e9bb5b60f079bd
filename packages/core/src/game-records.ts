import { definedGames } from './engine/index.js';
import { games } from './games/index.js';
import { decode, encode, replay } from './records/index.js';
import type { Game, GameTypes, Match, MatchRecord } from './engine/index.js';

/** Our four, and then the program's own. */
function knownGames(): Game[] {
  return [...games, ...definedGames().filter(({ id }) => !games.some((game) => game.id === id))];
}

/** Plays a record of any game through the rules. Throws a `RecordError` that names the fault. */
export function replayMatch<Types extends GameTypes>(record: MatchRecord<Types>): Match<Types> {
  return replay(knownGames() as readonly Game<Types>[], record);
}

/** A record as short, URL-safe text. */
export function formatCode(record: MatchRecord): string {
  return encode(knownGames(), record);
}

/** The record that a game code holds. Throws a `RecordError` that names the fault. */
export function parseCode(code: string): MatchRecord {
  return decode(knownGames(), code);
}
