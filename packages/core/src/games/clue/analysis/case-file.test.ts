import { expect, test } from 'vitest';
import { stage, WRONG } from '../../../../test/clue-stage.js';
import { deduce } from '../../../deduction/index.js';
import { createMatch } from '../../../engine/index.js';
import { sourcedCaseOf } from './case-file.js';
import { clue } from '../game.js';

const table = () =>
  stage({ pawns: { scarlet: 'study' } }).play(
    { type: 'takePassage' },
    { type: 'suggest', suspect: 'white', weapon: 'rope' },
    { type: 'pass' },
    { type: 'show', card: 'white' },
    { type: 'accuse', ...WRONG },
  );
const named = ['white', 'rope', 'kitchen'];

test('a spectator learns from passes, unseen cards and wrong accusations', () => {
  const { caseFile, sources } = sourcedCaseOf(table().view('spectator'));
  expect(caseFile.clues).toEqual([
    ...named.map((card) => ({ type: 'lacks', player: '1', card })),
    { type: 'hasOneOf', player: '2', cards: named },
    { type: 'notSolution', cards: ['green', 'rope', 'hall'] },
  ]);
  expect(sources).toEqual([1, 1, 1, 1, 4]);
});

test('a player also knows its own hand, and the card shown to it', () => {
  const { caseFile, sources } = sourcedCaseOf(table().view(0));
  const { chance } = deduce(caseFile);
  expect([chance.rope[0], chance.white[2]]).toEqual([1, 1]);
  expect(sources).toEqual([...Array(6).fill(-1), 1, 1, 1, 1, 4]);
});

test('players are listed in turn order, each with the size of its hand', () => {
  const match = createMatch(clue, { players: 4, seed: 1, suspects: ['plum', 'scarlet'] });
  expect(sourcedCaseOf(match.view(0)).caseFile.players).toEqual([
    { name: '1', cards: 5 },
    { name: '2', cards: 5 },
    { name: '3', cards: 4 },
    { name: '0', cards: 4 },
  ]);
});
