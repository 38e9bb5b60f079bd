import { expect, test } from 'vitest';
import { Random } from '../../../engine/index.js';
import { easeOfPlans } from './plans.js';

/** Tries every place for every card: unused, the track, or a Lead of its icon. */
function byBruteForce({ toLead, toTrack, worth }, goals, gap, card = 0, sums = goals.map(() => 0)) {
  if (card === 24) {
    const ease = ({ bySum, giveUp }, goal) => bySum[sums[goal]] + (sums[goal] ? 0 : giveUp);
    return gap ? 0 : goals.map(ease).reduce((product, each) => product * each, 1);
  }
  const rest = (left, next) =>
    byBruteForce({ toLead, toTrack, worth }, goals, left, card + 1, next);
  if (!toLead[card]) return rest(gap, sums);
  let total = rest(gap, sums) + toTrack[card] * rest(gap - worth[card], sums);
  goals.forEach(({ icon }, goal) => {
    if (icon === Math.floor(card / 6))
      total += toLead[card] * rest(gap, sums.with(goal, sums[goal] + (card % 6) + 1));
  });
  return total;
}

test('the sum over plans is that of trying every place for every card', () => {
  const random = Random.seeded('plans');
  const ease = () => (1 + random.below(9)) / 10;
  let possible = 0;
  for (let round = 0; round < 20; round++) {
    const all = [...Array(24).keys()];
    const unplayed = random.shuffle(all).slice(0, 8);
    const supply = {
      toLead: all.map((card) => (unplayed.includes(card) ? ease() : 0)),
      toTrack: all.map(ease),
      worth: all.map((card) => ((card % 6) + 1) * (1 + random.below(2))),
    };
    const goals = [0, 1, 2].map(() => ({
      icon: random.below(4),
      bySum: Float64Array.from({ length: 22 }, ease),
      giveUp: ease(),
    }));
    const gap = random.below(21);
    const expected = byBruteForce(supply, goals, gap);
    if (expected) possible++;
    expect(easeOfPlans(supply, goals, gap)).toBeCloseTo(expected, 9);
  }
  expect(possible).toBeGreaterThan(10);
});
