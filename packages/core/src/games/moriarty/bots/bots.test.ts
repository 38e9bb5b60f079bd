import { expect, test } from 'vitest';
import { stage, webOf } from '../../../../test/moriarty-stage.js';
import { createBot, createMatch, finish } from '../../../engine/index.js';
import { hintFor, isProtected, moriarty, unsolvedIn } from '../index.js';
import { expertMove } from './expert.js';

const on = { adler: 'letter', watson: 'key', holmes: 'glove' };
const nearlyWon = webOf('letter theft', 'letter informant1', 'docks', 'key', 'glove');
const stuck = webOf('moriarty docks informant1 letter theft', 'key', 'glove', 'arson');
const chosen = (level, staged) =>
  createBot(moriarty, { level, seed: 1 }).choose(staged.view(), staged.moves());

test('the casual bot draws an Informant, Locations until one reaches Moriarty, and then Witnesses and Clues', () => {
  const stack = (web) => chosen('casual', stage({ phase: 'drawing', web, on })).stack;
  expect(stack(webOf('letter', 'key', 'glove', 'theft'))).toBe('informant');
  expect(stack(nearlyWon)).toBe('location');
  expect(['witness', 'clue']).toContain(stack(stuck));
});

test('the expert finds a win that takes both moves', () => {
  expect(stage({ web: nearlyWon, on }).playOut('expert').phase()).toBe('solved');
});

test('the expert rescues a captive', () => {
  const web = webOf('moriarty docks informant1 letter theft', 'arson');
  const staged = stage({ web, on: { adler: 'letter', watson: 'moriarty', holmes: 'moriarty' } });
  expect(
    staged
      .playOut('expert')
      .state()
      .pieces.some(({ kidnapped }) => kidnapped),
  ).toBe(false);
});

test('the expert joins another piece to protect a weak link', () => {
  const web = webOf('moriarty docks informant1 letter theft', 'arson');
  const staged = stage({ web, on: { adler: 'letter', watson: 'informant1', holmes: 'docks' } });
  expect(isProtected(staged.playOut('expert').state(), 'informant1')).toBe(true);
});

test('the expert seeks a bridge before more Evidence that nothing could join', () => {
  const web = webOf('moriarty docks', 'theft letter', 'smuggling glove', 'forgery', 'poisoning');
  const staged = stage({
    phase: 'drawing',
    web,
    on: { holmes: 'letter', watson: 'glove', lestrade: 'docks' },
  });
  expect(['informant', 'location']).toContain(chosen('expert', staged).stack);
});

test('six experts win most of their games', () => {
  const wins = Array.from({ length: 12 }, (_, seed) => {
    const match = createMatch(moriarty, { players: 6, seed });
    const bot = createBot(moriarty, { level: 'expert', seed });
    for (let seat = match.toMove; seat !== null; seat = match.toMove)
      match.play(seat, bot.choose(match.view(seat), match.legalMoves(seat)));
    return match.phase;
  }).filter((phase) => phase === 'solved');
  expect(wins.length).toBeGreaterThan(6);
}, 120_000);

test('the expert yields many times in one search, and chooses as it does when run at once', () => {
  const staged = stage({ web: nearlyWon, on });
  const work = expertMove(staged.view(), staged.moves());
  let [slices, next] = [1, work.next()];
  for (; !next.done; slices++) next = work.next();
  expect(slices).toBeGreaterThan(10);
  expect(next.value).toEqual(chosen('expert', staged));
});

test('as Lestrade the expert jumps to where it can solve a Crime', () => {
  const web = webOf('moriarty docks informant1 letter', 'key', 'glove', 'theft');
  const staged = stage({ web, on: { lestrade: 'key', adler: 'glove', holmes: 'glove' } });
  expect(unsolvedIn(staged.playOut('expert').state().web)).toEqual([]);
});

test('as Mycroft the expert buries the card that would hurt', () => {
  const staged = stage({
    phase: 'burying',
    web: stuck,
    on: { mycroft: 'letter', adler: 'key', holmes: 'glove' },
    pending: ['nurse', 'docks'],
  });
  expect(chosen('expert', staged)).toEqual({ type: 'bury', card: 'docks' });
});

test('the hint gives a whole turn, and says what it achieves', () => {
  const staged = stage({ web: nearlyWon, on });
  const { moves, aims } = finish(hintFor(staged.view(), staged.moves()));
  expect(aims).toEqual([
    { type: 'reachMoriarty', tile: 'docks' },
    { type: 'solve', tile: 'theft' },
  ]);
  expect(staged.play(...moves).phase()).toBe('solved');
});

test('the hint says when a turn finds Evidence for a Crime that it cannot yet solve', () => {
  const staged = stage({ web: webOf('letter', 'key', 'glove', 'theft'), on });
  expect(finish(hintFor(staged.view(), staged.moves())).aims).toEqual([
    { type: 'lead', tile: 'theft' },
  ]);
});

test('the hint draws from the stack that may hold what a Crime lacks, and says so', () => {
  const web = webOf('moriarty docks informant1 letter theft', 'key', 'glove', 'forgery');
  const staged = stage({ phase: 'drawing', web, on });
  expect(finish(hintFor(staged.view(), staged.moves()))).toEqual({
    moves: [{ type: 'draw', stack: 'witness' }],
    aims: [{ type: 'seek', tile: 'forgery' }],
  });
});

test('the hint credits a kept tile only with what it helps to do', () => {
  const web = webOf('letter', 'key', 'glove', 'theft', 'forgery');
  const aims = (tile) => {
    const staged = stage({ phase: 'keeping', web, on, drawn: [tile] });
    return finish(hintFor(staged.view(), staged.moves())).aims;
  };
  expect(aims('opera')).toEqual([{ type: 'prepare', tile: 'opera' }]);
  expect(aims('cabman')).toEqual([{ type: 'lead', tile: 'forgery' }]);
});

test.each([0, 1, 2, 3])('every hint can be played, and ends the turn (seed %i)', (seed) => {
  const match = createMatch(moriarty, { players: 6, seed });
  while (match.toMove !== null) {
    const seat = match.toMove;
    for (const move of finish(hintFor(match.view(seat), match.legalMoves(seat))).moves)
      match.play(seat, move);
    expect(match.view(0).phase !== 'acting' || match.record().moves.at(-1).type === 'keep').toBe(
      true,
    );
  }
});

test.each(['casual', 'expert'])('the %s bot never takes back or dithers', (level) => {
  for (let seed = 0; seed < 5; seed++) {
    const match = createMatch(moriarty, { players: 5, seed });
    const bot = createBot(moriarty, { level, seed });
    while (match.toMove !== null) {
      const view = match.view(match.toMove);
      const move = bot.choose(view, match.legalMoves(match.toMove));
      expect([move.type === 'takeBack', view.actionsLeft < 70]).toEqual([false, false]);
      match.play(match.toMove, move);
    }
  }
});
