import { expect, test } from 'vitest';
import { assist, card, stage } from '../../../../test/baker-street-stage.js';
import { chancesNotOwn, ownBeliefs, partnerBeliefs } from './beliefs.js';
import { placeOf } from './card-sets.js';
import { positionOf } from './position.js';

const chanceOf = ({ cards, chances }, name: string) =>
  chances[cards.indexOf(placeOf(card(name)))] ?? 0;

test('a card that was pointed out is as likely to be useless as useful', () => {
  const table = stage({ turn: 2, on: { opportunity: 't4' } }).play(assist(0, 'track'));
  const belief = ownBeliefs(positionOf(table.view()))[2];
  for (const name of ['t3', 't5', 't6']) expect(chanceOf(belief, name)).toBeCloseTo(1 / 3);
});

test('a partner rules out the cards that they see, and not their own', () => {
  const position = positionOf(stage({ hands: ['c6! d4', 'c1 c2', 't1 t2'] }).view());
  const own = ownBeliefs(position);
  const [belief] = partnerBeliefs(position.partners[0], position.unseen, own, chancesNotOwn(own));
  expect([chanceOf(belief, 'c6'), chanceOf(belief, 't1')]).toEqual([0, 0]);
  expect(chanceOf(belief, 'c2')).toBeGreaterThan(chanceOf(belief, 'w1'));
});
