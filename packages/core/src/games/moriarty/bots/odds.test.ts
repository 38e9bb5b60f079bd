import { expect, test } from 'vitest';
import { stage, webOf } from '../../../../test/moriarty-stage.js';
import { createBot, createMatch } from '../../../engine/index.js';
import { DECK, moriarty } from '../index.js';
import { oddsIn } from './card-odds.js';
import { possibleDraws } from './draw-odds.js';

test.each([
  ['casual', 6],
  ['random', 2],
])('a draw brings one of the pairs thought possible (%s bots, %i players)', (level, players) => {
  let certain = 0;
  for (let seed = 0; seed < 12; seed++) {
    const match = createMatch(moriarty, { players, seed });
    const bot = createBot(moriarty, { level, seed });
    for (let seat = match.toMove; seat !== null; seat = match.toMove) {
      const view = match.view(seat);
      const move = bot.choose(view, match.legalMoves(seat));
      match.play(seat, move);
      if (move.type !== 'draw' || !view.stacks[move.stack]) continue;
      const pairs = possibleDraws(view, move.stack);
      const [first, second = first] = match.view(seat).drawn;
      expect(pairs).toContainEqual([first, second]);
      const isKnown = pairs.every(([top]) => top === first);
      if (isKnown && !view.tops.length && view.stacks[move.stack] > 2) certain++;
    }
  }
  expect(certain).toBeGreaterThan(0);
});

test('a card that has been played is no threat until the deck is nearly out', () => {
  const on = { adler: 'letter', watson: 'letter', holmes: 'letter' };
  const chanceAfter = (discards) =>
    oddsIn(stage({ web: webOf('letter'), on, discards }).view()).get('docks').soon;
  expect(chanceAfter([])).toBeCloseTo(1 / 45);
  expect(chanceAfter(['docks'])).toBeCloseTo(0);
  expect(chanceAfter(DECK.slice(0, -2))).toBeGreaterThan(0.01);
});
