import { describe, expect, test } from 'vitest';
import { checkProof, everyStep } from '../../../test/proof-checker.js';
import { Random } from '../../engine/index.js';
import { deduce, explain, findConflict } from '../index.js';

const categories = { pet: ['cat', 'dog', 'eel', 'fox'], toy: ['kite', 'lute', 'mask', 'net'] };
const caseOf = (clues, sizes = [2, 2, 2], more = {}) => ({
  categories,
  players: sizes.map((cards, seat) => ({ name: 'ABC'[seat], cards })),
  clues,
  ...more,
});
const has = (player, card) => ({ type: 'has', player, card });
const lacks = (player, card) => ({ type: 'lacks', player, card });
const oneOf = (player, ...cards) => ({ type: 'hasOneOf', player, cards });
const wrong = (...cards) => ({ type: 'notSolution', cards });

describe('each kind of step is the last of some proof', () => {
  test.each([
    ['seen', [has('A', 'cat')], 'cat A true'],
    ['passed', [lacks('A', 'cat')], 'cat A false'],
    ['oneHolder', [has('A', 'cat')], 'cat B false'],
    ['onlyPlace', [...'ABC'].map((player) => lacks(player, 'cat')), 'cat envelope true'],
    ['oneOfCategory', [...'ABC'].map((player) => lacks(player, 'cat')), 'dog envelope false'],
    ['lastOfCategory', [has('A', 'cat'), has('B', 'dog'), has('C', 'eel')], 'fox envelope true'],
    ['onlyCardLeft', [oneOf('A', 'cat', 'kite'), has('B', 'cat')], 'kite A true'],
    ['fullHand', [has('A', 'cat'), has('A', 'dog')], 'net A false'],
    [
      'restOfHand',
      ['cat', 'dog', 'eel', 'kite', 'lute', 'mask'].map((card) => lacks('A', card)),
      'net A true',
    ],
    [
      'wrongAccusation',
      [wrong('cat', 'net'), ...[...'ABC'].map((player) => lacks(player, 'cat'))],
      'net envelope false',
    ],
    ['counting', [oneOf('A', 'cat', 'kite'), oneOf('A', 'dog', 'lute')], 'net A false'],
    ['counting', [oneOf('A', 'cat', 'kite'), oneOf('B', 'cat', 'kite')], 'cat C false'],
  ])('%s', (rule, clues, words) => {
    const [card, holder, holds] = words.split(' ');
    const fact = { card, holder, holds: holds === 'true' };
    const proof = explain(caseOf(clues), fact);
    checkProof(caseOf(clues), fact, proof.steps);
    expect(proof.clues).toEqual(clues.map((_, index) => index));
    expect(proof.steps.at(-1).rule).toBe(rule);
  });
});

test('it supposes when no count serves, and leaves out a clue that it does not need', () => {
  const caseFile = caseOf([...categories.toy.map((toy) => wrong('cat', toy)), has('A', 'dog')]);
  const fact = { card: 'cat', holder: 'envelope', holds: false };
  const { steps, clues } = explain(caseFile, fact);
  checkProof(caseFile, fact, steps);
  expect([steps.at(-1).rule, clues]).toEqual(['suppose', [0, 1, 2, 3]]);
});

test('a face-up card is nowhere, and needs no clue', () => {
  const caseFile = caseOf([], [2, 2, 1], { faceUp: ['cat'] });
  expect(explain(caseFile, { card: 'cat', holder: 'A', holds: false })).toMatchObject({
    clues: [],
    steps: [{ rule: 'faceUp' }],
  });
  expect(explain(caseFile, { card: 'cat', holder: 'A', holds: true })).toBeNull();
});

test('an unknown card or holder is named', () => {
  expect(() => explain(caseOf([]), { card: 'owl', holder: 'A', holds: true })).toThrow(
    'unknown card: "owl"',
  );
  expect(() => explain(caseOf([]), { card: 'cat', holder: 'Z', holds: true })).toThrow(
    'unknown holder: "Z"',
  );
});

test('the checker refuses a proof with a premise or a step left out', () => {
  const caseFile = caseOf([oneOf('A', 'cat', 'kite'), has('B', 'cat')]);
  const fact = { card: 'kite', holder: 'A', holds: true };
  const { steps } = explain(caseFile, fact);
  expect(() => checkProof(caseFile, fact, steps.slice(1))).toThrow('unproven premise');
  expect(() => checkProof(caseFile, fact, [{ ...steps.at(-1), because: [] }])).toThrow(
    'does not follow',
  );
  const count = { card: 'net', holder: 'A', holds: false };
  const counted = [oneOf('A', 'cat', 'kite'), oneOf('A', 'dog', 'lute')];
  const proof = explain(caseOf(counted), count).steps;
  expect(() => checkProof(caseOf(counted, [3, 2, 1]), count, proof)).toThrow('miscount');
});

/** Clues at random, so that many of the cases contradict themselves. */
function tangle(seed) {
  const random = Random.seeded(`tangle ${seed}`);
  const cards = Object.values(categories).flat();
  const clues = Array.from({ length: 3 + random.below(9) }, () => {
    const player = random.pick([...'ABC']);
    const [first, second, third] = random.shuffle(cards);
    return random.pick([
      lacks(player, first),
      lacks(player, first),
      oneOf(player, first, second),
      oneOf(player, first, second),
      oneOf(player, first, second, third),
      has(player, first),
      wrong(random.pick(categories.pet), random.pick(categories.toy)),
    ]);
  });
  return seed % 4
    ? caseOf(
        clues,
        random.pick([
          [2, 2, 2],
          [3, 2, 1],
          [3, 3, 0],
        ]),
      )
    : caseOf(clues, [2, 2, 1], { faceUp: [random.pick(cards)] });
}

const only = (caseFile, kept) => ({
  ...caseFile,
  clues: kept.map((index) => caseFile.clues[index]),
});
const lessOne = (kept) => kept.map((dropped) => kept.filter((index) => index !== dropped));

test('exactly the certain facts have a proof, which checks, from clues of which none can be dropped', () => {
  const rules = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const caseFile = tangle(seed);
    const { deals, chance } = deduce(caseFile);
    for (const [card, holders] of Object.entries(chance)) {
      for (const [holder, share] of Object.entries(holders)) {
        for (const holds of [true, false]) {
          const fact = { card, holder, holds };
          const proof = explain(caseFile, fact);
          expect(proof !== null, `${seed} ${card} ${holder}`).toBe(
            deals > 0 && share === Number(holds),
          );
          if (!proof) continue;
          checkProof(caseFile, fact, proof.steps);
          for (const step of everyStep(proof.steps)) rules.add(step.rule);
          const follows = (kept) =>
            deduce(only(caseFile, kept)).chance[card][holder] === Number(holds);
          expect([follows(proof.clues), lessOne(proof.clues).some(follows)]).toEqual([true, false]);
        }
      }
    }
  }
  expect(rules.size).toBe(16);
});

test('a conflict is found exactly when no deal fits, and none of its clues can be dropped', () => {
  let conflicts = 0;
  for (let seed = 0; seed < 600; seed++) {
    const caseFile = tangle(seed);
    const conflict = findConflict(caseFile);
    expect(conflict === null).toBe(deduce(caseFile).deals > 0);
    if (!conflict) continue;
    conflicts++;
    const fits = (kept) => deduce(only(caseFile, kept)).deals > 0;
    expect([fits(conflict), lessOne(conflict).every(fits)]).toEqual([false, true]);
  }
  expect(conflicts).toBeGreaterThan(50);
});
