import { expect, test } from 'vitest';
import { assist, confirm, eliminate, stage } from '../../../../test/baker-street-stage.js';
import { createMatch, finish, Random, runTournament } from '../../../engine/index.js';
import { bakerStreet } from '../index.js';
import { expert } from './expert.js';
import { moveScorer } from './move-scores.js';

const scoreOf = (staging, move) => finish(moveScorer(stage(staging).view())(move));
const lastLead = { confirmed: ['suspect', 'motive'], on: { opportunity: 't4' }, holmes: 3 };

test('with Holmes near, it tells of the card that makes 20, and does not guess at its own', () => {
  const choiceWith = (...hands: string[]) =>
    stage({ ...lastLead, track: 14, hands }).choice('expert');
  expect(choiceWith('w1 w2', 'c6 t1', 't3! w6')).toEqual(assist(1, 6));
  expect(choiceWith('w1 w2', 't3! w6', 'c6 t1')).toEqual(assist(2, 6));
});

test('it knows the order of turns: an Assist is worth more to the partner who moves next', () => {
  const staging = { ...lastLead, track: 20, holmes: 2 };
  const sooner = scoreOf({ ...staging, hands: ['c6 w1', 't3 c1', 't5 t6'] }, assist(1, 3));
  const later = scoreOf({ ...staging, hands: ['c6 w1', 't5 t6', 't3 c1'] }, assist(2, 3));
  expect(sooner).toBeGreaterThan(later + 0.01);
});

test('it confirms a met Lead when there is nothing to gain by waiting', () => {
  const table = stage({
    confirmed: ['suspect'],
    on: { motive: 'd4 d5', opportunity: 't4' },
    track: 17,
    holmes: 10,
    hands: ['w3! w1', 't3! c1', 'c2 w2'],
  });
  expect(table.choice('expert')).toEqual(confirm('motive'));
});

test('a card’s place in a hand means nothing, so it cannot carry a code', () => {
  const one = { hands: ['c6 t3! w5', 'c1 c2 d2', 't1 w1 w2!'], holmes: 7 };
  const other = { hands: ['t3! w5 c6', 'd2 c1 c2', 'w2! w1 t1'], holmes: 7 };
  expect(scoreOf(one, assist(1, 2))).toBeCloseTo(scoreOf(other, assist(1, 2)), 9);
  expect(scoreOf(one, eliminate(0))).toBeCloseTo(scoreOf(other, eliminate(2)), 9);
  expect(scoreOf(one, eliminate(0))).not.toBeCloseTo(scoreOf(other, eliminate(0)), 3);
});

test('a move far below its rival is dropped early, and one near it is not', () => {
  const view = stage({ holmes: 6, limit: 1 }).view();
  const slices = (rival: number) => [...moveScorer(view)(eliminate(0), rival)].length;
  // One slice for each of the 16 cards that it may be.
  expect(slices(0)).toBe(16);
  expect(slices(finish(moveScorer(view)(eliminate(0))))).toBe(16);
  expect(slices(0.99)).toBe(3);
});

test('decisions that are run in turns, a slice at a time, do not disturb each other', () => {
  const choices = [2, 3, 4].map((players) => {
    const match = createMatch(bakerStreet, { players, seed: players, case: 4 });
    return [match.view(0), match.legalMoves(0), Random.seeded('unused')] as const;
  });
  const works = choices.map((choice) => expert.think(...choice));
  const moves = [];
  while (moves.filter(Boolean).length < works.length)
    works.forEach((work, at) => (moves[at] ??= work.next().value));
  expect(moves).toEqual(choices.map((choice) => expert.choose(...choice)));
});

test('three experts win most games of Case 4', async () => {
  const asked = { players: 3, games: 16, seed: 'strength', options: { case: 4 } };
  const { table } = await runTournament(bakerStreet, { ...asked, bots: { table: 'expert' } });
  expect(table.wins).toBeGreaterThan(8);
}, 120_000);
