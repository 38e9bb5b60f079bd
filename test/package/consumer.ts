// Type-checked against the installed package. Each expected error proves that a type is not `any`.
import { clue, createBot, createMatch, replayMatch, type Outcome } from 'deerstalker/core';
import { createPuzzle, dailyPuzzle, parseDeck } from 'deerstalker/core';
import 'deerstalker/elements';
import 'deerstalker/elements/clue-board';
import { createTable, joinTable, type OnlineSession } from 'deerstalker/online';

const match = createMatch(clue, { players: 4, seed: 'monday' });
const bot = createBot(clue, { level: 'casual', seed: 1 });
match.play(0, bot.choose(match.view(0), match.legalMoves(0)));
export const outcome: Outcome | null = replayMatch(match.record()).outcome;

// @ts-expect-error Clue has no such move.
match.play(0, { type: 'castle' });
// @ts-expect-error There is no such level.
createBot(clue, { level: 'genius' });

const board = document.createElement('clue-board');
board.players = 'Ada, casual';
// @ts-expect-error The element has no such property.
board.referee = 'Ada';

export const tags = [
  document.createElement('baker-street-case').case,
  document.createElement('dead-end-drive').notes,
  document.createElement('moriarty-web').difficulty,
  document.createElement('clue-notebook').save,
  document.createElement('deduction-puzzle').level,
  document.createElement('game-replay').code,
  createPuzzle({ level: 2, deck: parseDeck('') }).solution[0],
  dailyPuzzle('2027-03-14').solution[0],
  document.createElement('deduction-puzzle').story,
] satisfies (string | undefined)[];

export async function host(server: string): Promise<OnlineSession> {
  const { code, token } = await createTable(server, { game: clue, seats: ['person', 'expert'] });
  // @ts-expect-error There is no such kind of seat.
  await createTable(server, { game: 'clue', seats: ['ghost'] });
  return joinTable(server, code, { name: 'Ada', token });
}
