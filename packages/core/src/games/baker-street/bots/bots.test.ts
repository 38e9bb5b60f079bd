import { describe, expect, test } from 'vitest';
import {
  assist,
  confirm,
  eliminate,
  investigate,
  pursue,
  stage,
} from '../../../../test/baker-street-stage.js';
import { createBot, createMatch } from '../../../engine/index.js';
import { bakerStreet, CHARACTERS, certainLoss } from '../index.js';

const twoConfirmed = { confirmed: ['suspect', 'motive'] };

describe.each(['casual', 'expert'])('the %s bot', (level) => {
  test('plays a card that it was told meets a Lead', () => {
    const table = stage({
      ...twoConfirmed,
      track: 20,
      hands: ['c6 t3!', 'c1', 'w1'],
      on: { opportunity: 't4' },
    });
    expect(table.choice(level)).toEqual(investigate(1, 'opportunity'));
  });

  test('makes exactly 20 before it confirms the third Lead', () => {
    const staging = {
      ...twoConfirmed,
      hands: ['c6 w3!', 'c1', 'w1'],
      on: { opportunity: 't4 t3' },
    };
    expect(stage({ ...staging, track: 17 }).choice(level)).toEqual(eliminate(1));
    expect(stage({ ...staging, track: 20 }).choice(level)).toEqual(confirm('opportunity'));
  });

  test('tells a partner of the card that meets a Lead', () => {
    const table = stage({
      ...twoConfirmed,
      track: 20,
      hands: ['c6', 'c1 t3', 'w1'],
      on: { opportunity: 't4' },
    });
    expect([assist(1, 3), assist(1, 'track')]).toContainEqual(table.choice(level));
  });

  test('pursues a Lead that cannot be met', () => {
    const table = stage({
      ...twoConfirmed,
      hands: ['c6', 'c1', 'w1'],
      eliminated: 't2 t3 t4 t5 t6',
    });
    expect(table.choice(level)).toEqual(pursue('opportunity'));
  });

  test.each(CHARACTERS)(
    'as %s, ends a game and makes no sure-losing move that it can avoid',
    (character) => {
      const number = CHARACTERS.indexOf(character);
      const players = 2 + (number % 3);
      const characters = [...CHARACTERS, ...CHARACTERS].slice(number, number + players);
      const match = createMatch(bakerStreet, { players, characters, seed: character, case: 3 });
      const bot = createBot(bakerStreet, { level, seed: 1 });
      for (let step = 0; match.toMove !== null && step < 300; step++) {
        const [view, moves] = [match.view(match.toMove), match.legalMoves(match.toMove)];
        const move = bot.choose(view, moves);
        if (certainLoss(view, move))
          expect(moves.filter((each) => !certainLoss(view, each))).toEqual([]);
        match.play(match.toMove, move);
      }
      expect(match.outcome).not.toBeNull();
    },
  );
});

test('the expert plays a card that only counting tells it', () => {
  const table = stage({
    ...twoConfirmed,
    track: 20,
    turn: 2,
    hands: ['t3 c6', 'c3 d3', 'w3'],
    on: { opportunity: 't4' },
    deck: '',
    leads: { opportunity: 't7' },
    holmes: 2,
  });
  expect(table.play(assist(0, 3)).choice('expert')).toEqual(investigate(0, 'opportunity'));
});
