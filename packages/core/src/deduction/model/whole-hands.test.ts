import { expect, test } from 'vitest';
import { everyDeal, smallCase } from '../../../test/small-cases.js';
import { finish } from '../../engine/work.js';
import { numberCase } from './numbered-case.js';
import { fitHands, wholeHandsOf } from './whole-hands.js';

test('whole hands fit together, with a given card in a given place, just when a deal does', () => {
  const found = { some: 0, none: 0 };
  for (let seed = 0; seed < 120; seed++) {
    const caseFile = smallCase(seed, { lies: true });
    const [numbered, deals] = [numberCase(caseFile), everyDeal(caseFile)];
    const { cards, holders, players, envelopePlaces } = numbered;
    const hands = finish(wholeHandsOf(numbered, numbered.clauses));
    const card = seed % cards.length;
    for (const place of [undefined, seed % players, envelopePlaces[card]]) {
      const cell = place === undefined ? undefined : [card, place];
      const fitting = deals.filter((deal) => !cell || deal[cards[card]] === holders[place]);
      const deal = finish(fitHands(numbered, hands, cell));
      found[deal ? 'some' : 'none']++;
      if (!deal) expect(fitting, `seed ${seed}`).toEqual([]);
      else
        expect(fitting).toContainEqual(
          Object.fromEntries(cards.map((name, at) => [name, holders[deal[at]]])),
        );
    }
  }
  expect(Math.min(found.some, found.none)).toBeGreaterThan(80);
});
