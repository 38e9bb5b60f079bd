import { expect, test } from 'vitest';
import { everyDeal, smallCase } from '../../../test/small-cases.js';
import { rankSuggestions } from './rank-suggestions.js';

const deck = (letter, length) => Array.from({ length }, (_, index) => `${letter}${index}`);
const classic = (clues = []) => ({
  categories: { who: deck('s', 6), what: deck('w', 6), where: deck('r', 9) },
  players: ['Ada', 'Ben', 'Cy'].map((name) => ({ name, cards: 6 })),
  clues: ['s0', 's1', 'w0', 'w1', 'r0', 'r1']
    .map((card) => ({ type: 'has', player: 'Ada', card }))
    .concat(clues),
});

/** Doubt about the envelope, plus doubt about the answer, less doubt about the two together. */
function trueBits(caseFile, deals, seat, cards) {
  const names = caseFile.players.map(({ name }) => name);
  const others = [...names.slice(seat + 1), ...names.slice(0, seat)];
  const known = cards.filter((card) => deals.every((deal) => deal[card] === deals[0][card]));
  const tallies = [new Map(), new Map(), new Map()];
  for (const deal of deals) {
    const envelope = Object.keys(deal).filter((card) => deal[card] === 'envelope');
    const shower = others.find((name) => cards.some((card) => deal[card] === name));
    const matches = shower ? cards.filter((card) => deal[card] === shower) : ['nothing'];
    const harmless = matches.filter((card) => known.includes(card));
    const shown = harmless.length ? harmless : matches;
    for (const card of shown) {
      [`${envelope}`, `${shower} ${card}`, `${envelope} ${shower} ${card}`].forEach((key, at) =>
        tallies[at].set(key, (tallies[at].get(key) ?? 0) + 1 / shown.length / deals.length),
      );
    }
  }
  const [envelope, answer, both] = tallies.map((tally) =>
    [...tally.values()].reduce((sum, share) => sum - share * Math.log2(share), 0),
  );
  return envelope + answer - both;
}

test('with few deals left, bits are exactly the expected information about the envelope', () => {
  for (let seed = 0; seed < 60; seed++) {
    const caseFile = smallCase(seed);
    const deals = everyDeal(caseFile);
    const seat = seed % caseFile.players.length;
    const ranked = rankSuggestions(caseFile, caseFile.players[seat].name, {}, { draws: 5000 });
    for (const { cards, bits } of ranked) {
      expect(bits, `seed ${seed}`).toBeCloseTo(trueBits(caseFile, deals, seat, cards), 3);
    }
  }
});

test('where everyone shows, bits are the information in which cards are shown', () => {
  for (let seed = 0; seed < 12; seed++) {
    const caseFile = smallCase(seed);
    const deals = everyDeal(caseFile);
    const [asker, ...others] = caseFile.players.map(({ name }) => name);
    const options = { draws: 5000, everyoneShows: true };
    for (const { cards, bits } of rankSuggestions(caseFile, asker, {}, options)) {
      const known = cards.filter((card) => deals.every((deal) => deal[card] === deals[0][card]));
      const tallies = [new Map(), new Map(), new Map()];
      for (const deal of deals) {
        const envelope = Object.keys(deal).filter((card) => deal[card] === 'envelope');
        let answers = [[]];
        for (const name of others) {
          const matches = cards.filter((card) => deal[card] === name);
          const harmless = matches.filter((card) => known.includes(card));
          const choices = harmless.length ? harmless : matches;
          if (choices.length)
            answers = answers.flatMap((shown) => choices.map((card) => [...shown, card].sort()));
        }
        for (const shown of answers)
          [`${envelope}`, `${shown}`, `${envelope} ${shown}`].forEach((key, at) =>
            tallies[at].set(key, (tallies[at].get(key) ?? 0) + 1 / answers.length / deals.length),
          );
      }
      const [envelope, answer, both] = tallies.map((tally) =>
        [...tally.values()].reduce((sum, share) => sum - share * Math.log2(share), 0),
      );
      expect(bits, `seed ${seed}`).toBeCloseTo(envelope + answer - both, 3);
    }
  }
});

test('with many deals left, the estimate stays near the exact figure', () => {
  const caseFile = classic([
    { type: 'hasOneOf', player: 'Ben', cards: ['s2', 'w2', 'r2'] },
    { type: 'has', player: 'Cy', card: 'r3' },
    { type: 'lacks', player: 'Ben', card: 'w4' },
  ]);
  const among = { what: ['w0', 'w2', 'w4'], where: ['r0', 'r2', 'r3'] };
  const exact = rankSuggestions(caseFile, 'Ada', among, { draws: Infinity });
  for (const { cards, bits } of rankSuggestions(caseFile, 'Ada', among)) {
    const truth = exact.find((each) => `${each.cards}` === `${cards}`).bits;
    expect(Math.abs(bits - truth), `${cards}`).toBeLessThan(0.08);
  }
});

test("every suggestion is ranked, best first, and one's own cards reveal nothing", () => {
  const ranked = rankSuggestions(classic(), 'Ada');
  const bits = ranked.map((each) => each.bits);
  expect(bits).toHaveLength(324);
  expect(bits).toEqual(bits.toSorted((one, other) => other - one));
  expect(ranked).toContainEqual({ cards: ['s0', 'w0', 'r0'], bits: 0 });
});

test('a card that the next player is known to hold spoils a suggestion', () => {
  const caseFile = classic([{ type: 'has', player: 'Ben', card: 'r5' }]);
  const ranked = rankSuggestions(caseFile, 'Ada', { where: ['r5'] });
  expect(ranked).toHaveLength(36);
  expect(ranked[0].bits).toBe(0);
});

test('clues that contradict each other leave nothing to ask', () => {
  expect(rankSuggestions(classic([{ type: 'has', player: 'Ben', card: 's0' }]), 'Ada')).toEqual([]);
});
