import { expect, test } from 'vitest';
import { Random } from '../../../engine/index.js';
import { easeOfPlans } from './plans.js';

/** Tries every place for every card: unused, the track, or a Lead of its icon. */
function byBruteForce([card, ...others], goals, track, sums = goals.map(() => 0)) {
  if (card === undefined) {
    const ease = ({ bySum, giveUp }, goal) => bySum[sums[goal]] + (sums[goal] ? 0 : giveUp);
    return track.gap ? 0 : goals.map(ease).reduce((product, each) => product * each, 1);
  }
  const rest = (gap, next) => byBruteForce(others, goals, { ...track, gap }, next);
  const { gap, byCard: toTrack, worth } = track;
  let total = rest(gap, sums) + toTrack[card] * rest(gap - worth[card], sums);
  goals.forEach(({ icon, byCard }, goal) => {
    if (icon === Math.floor(card / 6))
      total += byCard[card] * rest(gap, sums.with(goal, sums[goal] + (card % 6) + 1));
  });
  return total;
}

test('the sum over plans is that of trying every place for every card', () => {
  const random = Random.seeded('plans');
  const ease = () => (1 + random.below(9)) / 10;
  const all = [...Array(24).keys()];
  let possible = 0;
  for (let round = 0; round < 20; round++) {
    const unplayed = random.shuffle(all).slice(0, 8);
    const track = {
      gap: random.below(21),
      byCard: Float64Array.from(all, ease),
      worth: Float64Array.from(all, (card) => ((card % 6) + 1) * (1 + random.below(2))),
    };
    const goals = [0, 1, 2].map(() => ({
      icon: random.below(4),
      byCard: Float64Array.from(all, ease),
      bySum: Float64Array.from(all, ease),
      giveUp: ease(),
    }));
    const expected = byBruteForce(unplayed, goals, track);
    if (expected) possible++;
    const set = unplayed.reduce((sum, card) => sum | (1 << card), 0);
    expect(easeOfPlans(set, goals, track)).toBeCloseTo(expected, 9);
  }
  expect(possible).toBeGreaterThan(10);
});
