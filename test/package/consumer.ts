// Type-checked against the installed package. Each expected error proves that a type is not `any`.
import { setup } from 'xstate';
import { defineGame } from 'deerstalker/core';
import { clue, createBot, createMatch, replayMatch, type Outcome } from 'deerstalker/core';
import { createPuzzle, dailyPuzzle, parseDeck } from 'deerstalker/core';
import { caseFileOf, deadEnd, deduce, runTournament } from 'deerstalker/core';
import type { Bot, ClueMove, ClueView, CreateBot, Game, Match } from 'deerstalker/core';
import type { GameEvents, PuzzleEvents } from 'deerstalker/elements';
import { registerBot } from 'deerstalker/elements/clue-board';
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

// @ts-expect-error There is no such pace.
board.pace = 'warp';
board.pace = 'quick';

type Equal<One, Other> = [One, Other, 0 extends 1 & One ? 'any' : ''] extends [Other, One, '']
  ? true
  : false;
const isExactly =
  <Wanted>() =>
  <Given>(given: Given, ...wrong: Equal<Given, Wanted> extends true ? [] : [never]) => [
    given,
    wrong,
  ];

board.addEventListener('game-over', ({ detail }) => {
  isExactly<Outcome>()(detail.outcome);
  isExactly<ClueMove[]>()(detail.record.moves);
});
board.addEventListener('game-move', ({ detail: { move, view } }) => {
  isExactly<ClueView>()(view);
  if (move.type === 'suggest') isExactly<(typeof clue.cards.weapon)[number]>()(move.weapon);
  // @ts-expect-error A spectator is not told which card is shown.
  if (move.type === 'show') void move.card;
});
const onError = (event: GameEvents<typeof clue>['game-error']) => event.detail.bot;
board.addEventListener('game-error', onError);
board.removeEventListener('game-error', onError);
board.addEventListener('click', (event) => event.clientX);
board.addEventListener('game-over', (event: Event) => (event as CustomEvent).detail);
board.addEventListener('other', { handleEvent: (event) => event.type });
export const plain: HTMLElement[] = [board, document.createElement('deduction-puzzle')];
document.createElement('dead-end-drive').addEventListener('game-start', ({ detail }) => {
  // @ts-expect-error That is a field of Clue's view.
  void detail.view.suspects;
});
document.createElement('deduction-puzzle').addEventListener('puzzle-solved', (event) => {
  isExactly<PuzzleEvents['puzzle-solved']>()(event);
  isExactly<number>()(event.detail.score);
});
// @ts-expect-error A notebook has no such event, so it is a plain one.
document.createElement('clue-notebook').addEventListener('game-over', (event) => event.detail);

isExactly<ClueView | null>()(board.session.current.view);
board.session.subscribe(({ moves }) => isExactly<ClueMove[]>()(moves));
// @ts-expect-error Clue has no such move.
void board.session.play({ type: 'castle' });
// @ts-expect-error The page gets no save.
void board.session.save;

const typed: Bot<typeof clue> = bot;
export const older: Bot<NonNullable<typeof clue.types>> = typed;
export const anyBot: Bot = typed;
// @ts-expect-error It is a bot for another game.
export const other: Bot<typeof deadEnd> = bot;
export function moveOf<Types extends NonNullable<Game['types']>>(game: Game<Types>): Types['move'] {
  const [dealt, own]: [Match<Types>, Bot<Types>] = [replayMatch({} as never), createBot(game)];
  return own.choose(dealt.view(0), dealt.legalMoves(0));
}

const create: CreateBot<typeof clue> = () => typed;
registerBot(clue, 'mine', create);
registerBot('clue', 'mine', create);
registerBot(clue, 'slow', () => ({
  choose: async (view, moves) => (deduce(caseFileOf(view)).deals ? moves[0] : { type: 'roll' }),
}));
// @ts-expect-error Clue has no such move.
registerBot(clue, 'wrong', () => ({ choose: () => ({ type: 'castle' }) }));
// @ts-expect-error It is a bot for another game.
registerBot(deadEnd, 'mine', create);
void runTournament(clue, { bots: { mine: create, rival: 'casual' }, games: 2 }).then((table) => {
  isExactly<number>()(table.mine.interval[0]);
  // @ts-expect-error No bot had that name.
  void table.third;
});
isExactly<number>()(clue.board.distance('hall', clue.board.starts.plum));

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

const ownGame = defineGame({
  id: 'own',
  players: { min: 1, max: 2 },
  machine: setup({
    types: {} as {
      context: { left: number };
      events: { type: 'pass' } | { type: 'put'; at: number };
    },
  }).createMachine({ context: { left: 1 } }),
  moves: { pass: () => [{ type: 'pass' }], put: ({ left }) => [{ type: 'put', at: left }] },
  toMove: () => 0,
  winners: () => [0],
  view: ({ left }) => ({ left }),
});
isExactly<number>()(createMatch(ownGame, { players: 1 }).view(0).left);
// @ts-expect-error It must say where.
createMatch(ownGame, { players: 1 }).play(0, { type: 'put' });
