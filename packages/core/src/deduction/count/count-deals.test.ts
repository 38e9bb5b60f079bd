import { expect, test } from 'vitest';
import { everyDeal, smallCase } from '../../../test/small-cases.js';
import { deduce } from '../api.js';
import { countDeals, countInSteps } from './count-deals.js';

const names = (letter, length) => Array.from({ length }, (_, index) => `${letter}${index}`);
const table = (kinds, hands, clues = []) => ({
  categories: Object.fromEntries(kinds.map((size, kind) => [kind, names('abcde'[kind], size)])),
  players: hands.map((cards, seat) => ({ name: `p${seat}`, cards })),
  clues,
});
const factorial = (n) => (n ? BigInt(n) * factorial(n - 1) : 1n);

test('every count and chance is that of trying every deal', () => {
  let contradictions = 0;
  for (let seed = 0; seed < 250; seed++) {
    const caseFile = smallCase(seed, { lies: true });
    const deals = everyDeal(caseFile);
    const holders = [...caseFile.players.map(({ name }) => name), 'envelope'];
    const share = (card, holder) =>
      deals.filter((deal) => deal[card] === holder).length / (deals.length || 1);
    const chance = Object.fromEntries(
      Object.values(caseFile.categories)
        .flat()
        .map((card) => [card, Object.fromEntries(holders.map((at) => [at, share(card, at)]))]),
    );
    expect(deduce(caseFile), `seed ${seed}`).toEqual({ deals: deals.length, chance });
    if (!deals.length) contradictions++;
  }
  expect(contradictions).toBeGreaterThan(15);
  expect(contradictions).toBeLessThan(125);
});

test('past 2^53 deals, the certain is still exactly 1 and the impossible exactly 0', () => {
  const hands = [4, 4, 4, 4, 4, 4, 4, 3];
  const clues = [
    ...['a0', 'b0', 'c0'].map((card) => ({ type: 'has', player: 'p7', card })),
    ...hands.map((_, seat) => ({ type: 'lacks', player: `p${seat}`, card: 'e6' })),
  ];
  const { deals, chance } = deduce(table([8, 7, 7, 7, 7], hands, clues));
  expect(deals).toBeGreaterThan(2 ** 53);
  expect(deals / Number((7n * 6n * 6n * 7n * factorial(28)) / 24n ** 7n)).toBeCloseTo(1, 12);
  expect([chance.e6.envelope, chance.e5.envelope, chance.a0.p7, chance.a1.p7]).toEqual([
    1, 0, 1, 0,
  ]);
  expect(chance.a1.envelope).toBeCloseTo(1 / 7, 12);
});

test('a holder may have more than 32 clues of several cards', () => {
  const wrong = names('a', 7).flatMap((one) => names('b', 7).map((other) => [one, other]));
  const clues = wrong.slice(1).map((cards) => ({ type: 'notSolution', cards }));
  const { deals, chance } = deduce(table([7, 7], [6, 6], clues));
  expect([deals, chance.a0.envelope, chance.b0.envelope]).toEqual([924, 1, 1]);
});

test('any text can name a card or a player', () => {
  const { chance } = deduce({
    categories: { one: ['__proto__', 'x'], other: ['y'] },
    players: [{ name: 'constructor', cards: 1 }],
    clues: [],
  });
  expect(Object.entries(chance)[0]).toEqual(['__proto__', { constructor: 0.5, envelope: 0.5 }]);
});

test('past the limit the odds are estimates, and what is certain is still exact', () => {
  let estimates = 0;
  for (let seed = 0; seed < 250; seed++) {
    const caseFile = smallCase(seed, { lies: true });
    const [exact, rough] = [deduce(caseFile), countDeals(caseFile, { positions: 4 })];
    const certainties = ({ chance }) =>
      Object.values(chance).map((row) =>
        Object.values(row).map((each) => (each % 1 ? 'open' : each)),
      );
    expect(certainties(rough), `seed ${seed}`).toEqual(certainties(exact));
    if (rough.estimated) estimates++;
    else expect(rough, `seed ${seed}`).toEqual(exact);
  }
  expect(estimates).toBeGreaterThan(50);
});

test('an estimate is near the exact odds, and each card’s add up to 1', () => {
  const clues = Array.from({ length: 12 }, (_, at) => ({
    type: 'hasOneOf',
    player: `p${at % 6}`,
    cards: [`a${(at * 5 + (at >> 1)) % 6}`, `b${(at >> 1) % 6}`, `c${(at * 4) % 9}`],
  }));
  const caseFile = table([6, 6, 9], [3, 3, 3, 3, 3, 3], clues);
  const [exact, rough] = [deduce(caseFile), countDeals(caseFile, { positions: 4000 })];
  expect([exact.estimated, rough.estimated]).toEqual([undefined, true]);
  expect(Math.abs(rough.deals / exact.deals - 1)).toBeLessThan(0.15);
  const errors = Object.entries(rough.chance).flatMap(([card, row]) => {
    expect(Object.values(row).reduce((sum, each) => sum + each)).toBeCloseTo(1, 9);
    return Object.keys(row).map((holder) => Math.abs(row[holder] - exact.chance[card][holder]));
  });
  // With this limit a layer keeps only 100 positions.
  expect(errors.reduce((sum, each) => sum + each) / errors.length).toBeLessThan(0.02);
});

test('counts that take turns do not disturb each other', () => {
  const cases = [2, 3].map((cards) =>
    table(
      [6, 6, 9],
      [3, 3, 3, 3, 3, 3],
      names('c', 9).map((card, at) => ({
        type: 'hasOneOf',
        player: `p${at % 6}`,
        cards: [card, `a${at % 6}`, `b${(at * cards) % 6}`].slice(0, cards),
      })),
    ),
  );
  const works = cases.map((each) => countInSteps(each));
  const results = [];
  let turns = 0;
  for (; !results[0] || !results[1]; turns++) results[turns % 2] ??= works[turns % 2].next().value;
  expect(turns).toBeGreaterThan(10);
  expect(results).toEqual(cases.map(deduce));
});

test('deduce checks the case file first', () => {
  expect(() => deduce(table([6, 6, 9], [6, 6]))).toThrow('The hands add up to 12 cards');
});

test('cards that no clue names are counted by a formula, at any table', () => {
  const largest = table([8, 7, 7, 7, 7], [4, 4, 4, 4, 4, 4, 4, 3]);
  const limit = { positions: 10_000 };
  const { deals, chance, estimated } = countDeals(largest, limit);
  expect(estimated).toBeUndefined();
  expect(deals / Number((8n * 7n ** 4n * factorial(31)) / 24n ** 7n / 6n)).toBeCloseTo(1, 12);
  expect(chance.a0.envelope).toBeCloseTo(1 / 8, 12);
  expect(chance.b0.p7).toBeCloseTo((6 / 7) * (3 / 31), 12);
});
