import { expect, test } from 'vitest';
import { Random, fingerprint, freshSeed } from './random.js';

const draws = (random, count = 8) => Array.from({ length: count }, () => random.below(2 ** 32));

/** Pearson's chi-squared, against equal shares of so many kinds. */
function unevenness(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const share = samples.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - share) ** 2 / share, 0);
}

test('the same seed gives the same draws, and a near one gives others', () => {
  expect(draws(Random.seeded('a'))).toEqual(draws(Random.seeded('a')));
  const seeds = ['', ' ', '\0', '\0\0', 'a', 'A', 'ab', 'ba', '1', '01', '霧'];
  expect(new Set(seeds.flatMap((seed) => draws(Random.seeded(seed)))).size).toBe(seeds.length * 8);
});

test('chance carries on from its state, through JSON', () => {
  const random = Random.seeded('resume');
  draws(random);
  expect(draws(new Random(JSON.parse(JSON.stringify(random.state))))).toEqual(draws(random));
});

// Fair chance passes each of these bounds 999 times in 1,000.
test('the die is fair, along one seed and across neighbouring ones', () => {
  const random = Random.seeded('die');
  const rolls = (roll) => Array.from({ length: 12_000 }, (_, index) => roll(index));
  expect(
    unevenness(
      rolls(() => random.die()),
      6,
    ),
  ).toBeLessThan(20.5);
  expect(
    unevenness(
      rolls((seed) => Random.seeded(`${seed}`).die()),
      6,
    ),
  ).toBeLessThan(20.5);
});

test('a shuffle gives every order alike, and leaves its input alone', () => {
  const random = Random.seeded('shuffle');
  const cards = Object.freeze([1, 2, 3, 4]);
  const orders = Array.from({ length: 12_000 }, () => `${random.shuffle(cards)}`);
  expect(unevenness(orders, 24)).toBeLessThan(49.7);
});

test('a shuffle keeps lists as items', () => {
  expect(Random.seeded('lists').shuffle([[1, 2]])).toEqual([[1, 2]]);
});

test('fresh seeds differ', () => {
  expect(new Set(Array.from({ length: 100 }, freshSeed)).size).toBe(100);
});

test('a fingerprint is five letters or digits', () => {
  for (let text = 0; text < 500; text++) expect(fingerprint(`${text}`)).toMatch(/^[\da-z]{5}$/);
});

test('chacha20 draws the published keystream, and carries on across a block', () => {
  const random = Random.of({ generator: 'chacha20', seed: '0'.repeat(32) });
  // The first bytes for a 128-bit key of zeros are 89 67 09 52 60 83 64 fd.
  expect([random.below(2 ** 32), random.below(2 ** 32)]).toEqual([0x52096789, 0xfd648360]);
  const words = Array.from({ length: 40 }, () => {
    const resumed = new Random(JSON.parse(JSON.stringify(random.state)));
    const word = random.below(2 ** 32);
    expect(resumed.below(2 ** 32)).toBe(word);
    return word;
  });
  expect(new Set(words).size).toBe(40);
});
