import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAction, assessNotes, cellAt, checkMarks, formatProgress } from './deduction/index.js';
import { formatPuzzleResult, makeAssessedPuzzle, NO_PROGRESS, notesOf } from './deduction/index.js';
import { parseProgress, skillOf, SKILL_LEVELS, tallyLastMark } from './deduction/index.js';
import { finish } from './engine/index.js';
import { CATEGORIES } from './games/clue/index.js';
import { createPuzzle, deduce, parseResult, skills } from './index.js';

const has = (player, card) => ({ type: 'has', player, card });
const lacks = (player, card) => ({ type: 'lacks', player, card });

/** Holmes has Ada and the garden, Watson has Cy, Adler has the attic. Ben and the cellar are hidden. */
const PUZZLE = assessNotes(
  notesOf({
    categories: { who: ['Ada', 'Ben', 'Cy'], where: ['library', 'garden', 'attic', 'cellar'] },
    players: ['Holmes', 'Watson', 'Adler'].map((name, seat) => ({ name, cards: seat < 2 ? 2 : 1 })),
    clues: [
      has('Holmes', 'Ada'),
      has('Holmes', 'garden'),
      { type: 'hasOneOf', player: 'Watson', cards: ['Cy', 'garden'] },
      lacks('Watson', 'cellar'),
      lacks('Adler', 'cellar'),
      lacks('Adler', 'library'),
      { type: 'notSolution', cards: ['Ben', 'attic'] },
    ],
  }),
);

const HOLMES = ['Holmes has Ada', 'Holmes has garden'];

const factOf = (words) => {
  const [holder, verb, card] = words.split(' ');
  return { card, holder, holds: verb === 'has' };
};

/** The presses for a fact: a tick takes two. */
function presses(puzzle, fact) {
  const cell = cellAt(puzzle, fact);
  return ['no', 'yes'].slice(0, fact.holds ? 2 : 1).map((mark) => ({ type: 'mark', cell, mark }));
}

function work(...steps) {
  const actions = steps.flatMap((step) =>
    step.includes(' ') ? presses(PUZZLE, factOf(step)) : { type: step },
  );
  return tallyLastMark(
    PUZZLE,
    actions.reduce((each, action) => applyAction(PUZZLE, each, action), NO_PROGRESS),
  );
}

/** As alone/helped/wrong. */
const countsOf = ({ tally }) =>
  Object.fromEntries(
    Object.entries(tally?.skills ?? {}).map(([skill, each]) => [
      skill,
      Object.values(each).join('/'),
    ]),
  );

describe('a mark is judged by the grid at that moment', () => {
  test.each([
    ['the cross on the way to a tick is no mistake', ['Holmes has Ada'], { 'shown-card': '1/0/0' }],
    ['a shown card need not be ticked first', ['envelope lacks Ada'], { 'shown-card': '1/0/0' }],
    ['a pass', ['Adler lacks cellar'], { pass: '1/0/0' }],
    ['one of several, with the others ruled out', ['Watson has Cy'], { 'one-of-three': '1/0/0' }],
    [
      'a full hand',
      [...HOLMES, 'Holmes lacks cellar'],
      { 'shown-card': '2/0/0', counting: '1/0/0' },
    ],
    ['a cross in a hand whose cards are not ticked shows nothing', ['Holmes lacks cellar'], {}],
    ['a true mark far ahead of the grid shows nothing', ['envelope has cellar'], {}],
    [
      'the same mark once it follows',
      [...HOLMES, 'Holmes lacks cellar', 'envelope has cellar'],
      { 'shown-card': '2/0/0', counting: '1/0/0', 'only-place': '1/0/0' },
    ],
    ['a mark against a clue', ['Adler has cellar'], { pass: '0/0/1' }],
    [
      'a sound step from a wrong mark',
      ['envelope has library', 'envelope lacks cellar'],
      { 'only-place': '0/0/1', 'last-of-kind': '1/0/0' },
    ],
    [
      'a mark that is made again counts once',
      ['Holmes has Ada', 'clear', 'Holmes has Ada'],
      { 'shown-card': '1/0/0' },
    ],
    ['a mark after a hint at it', ['hint', 'Holmes has Ada'], { 'shown-card': '0/1/0' }],
    [
      'a mark put right after a check',
      ['Adler has cellar', 'check', 'Adler lacks cellar'],
      { pass: '0/1/1' },
    ],
  ])('%s', (_, steps, counts) => {
    expect(countsOf(work(...steps))).toEqual(counts);
  });

  test('being told a step, or giving up at it, is being stuck at its skill', () => {
    expect(work('hint', 'hint').tally?.stuck).toBeUndefined();
    expect(work('hint', 'hint', 'hint').tally.stuck).toEqual({ 'shown-card': true });
    expect(work('giveUp').tally).toBeUndefined();
    expect(work('Holmes has Ada', 'giveUp').tally.stuck).toEqual({});
    const plain = PUZZLE.verdict.steps.filter(
      ({ rule }) => SKILL_LEVELS[skillOf(rule)] < 3 && /seen|passed/.test(rule),
    );
    const marks = plain.flatMap(({ facts }) =>
      facts.map((f) => `${f.holder} ${f.holds ? 'has' : 'lacks'} ${f.card}`),
    );
    expect(work(...marks, 'giveUp').tally.stuck).toEqual({ 'one-of-three': true });
  });
});

test.each([
  ['Watson has garden', 'one-of-as-has'],
  ['envelope has library', 'pass-as-envelope'],
  ['envelope lacks Ben', 'accusation-as-all'],
  ['Adler has Ben', 'might-as-must'],
  ['Adler has cellar', undefined],
  ['Holmes has Ada', undefined],
])('"%s" is the mistake %s', (words, mistake) => {
  expect(checkMarks(PUZZLE, [factOf(words)])[0].mistake).toBe(mistake);
  expect(work(words).tally.mistakes).toEqual(mistake ? { [mistake]: 1 } : {});
});

test.each(skills)(
  'a drill on %s is small, has one answer and no spare clue, and needs the skill',
  (skill) => {
    for (let seed = 0; seed < 4; seed++) {
      const { caseFile, solution } = createPuzzle({ seed, skill });
      const isSolved = (clues) => {
        const { chance } = deduce({ ...caseFile, clues });
        return solution.every((card) => chance[card].envelope === 1);
      };
      expect(Object.values(caseFile.categories).flat().length).toBeLessThanOrEqual(8);
      expect(caseFile.clues.length).toBeLessThanOrEqual(6);
      expect(isSolved(caseFile.clues)).toBe(true);
      expect(caseFile.clues.some((_, index) => isSolved(caseFile.clues.toSpliced(index, 1)))).toBe(
        false,
      );
      const { level, steps } = assessNotes(notesOf(caseFile)).verdict;
      expect(level).toBe(SKILL_LEVELS[skill]);
      expect(steps.map(({ rule }) => skillOf(rule))).toContain(skill);
    }
  },
);

test('an unknown skill is refused by name', () => {
  expect(() => createPuzzle({ skill: 'guessing' })).toThrow(/skill.*shown-card/);
});

test.each([1, 2, 3, 4, 5])(
  'the worked solution of level %i, marked in order, is all done alone',
  (level) => {
    for (let seed = 0; seed < 8; seed++) {
      const puzzle = finish(makeAssessedPuzzle(CATEGORIES, { seed, level }));
      const { steps, solution } = puzzle.verdict;
      const actions = [
        ...steps.flatMap(({ facts }) => facts.flatMap((fact) => presses(puzzle, fact))),
        { type: 'answer', cards: solution },
      ];
      const progress = actions.reduce(
        (each, action) => applyAction(puzzle, each, action),
        NO_PROGRESS,
      );
      const result = parseResult(formatPuzzleResult(progress, 'Zoë 李'));
      expect(result).toMatchObject({ learner: 'Zoë 李', score: 100, deduced: true });
      expect(Object.values(result.skills).filter(({ helped, wrong }) => helped + wrong)).toEqual(
        [],
      );
      expect(Math.max(...Object.keys(result.skills).map((skill) => SKILL_LEVELS[skill]))).toBe(
        level,
      );
    }
  },
);

test('a result code with any character changed, or its end cut, is refused', () => {
  const code = formatPuzzleResult(work('Holmes has Ada', 'giveUp'), 'Sam');
  expect(parseResult(code)).toEqual({
    learner: 'Sam',
    score: 0,
    deduced: false,
    skills: { 'shown-card': { alone: 1, helped: 0, wrong: 0 } },
  });
  for (let at = 0; at < code.length; at++) {
    expect(() => parseResult(code.slice(0, at))).toThrow();
    expect(() =>
      parseResult(code.slice(0, at) + (code[at] === '7' ? '8' : '7') + code.slice(at + 1)),
    ).toThrow();
  }
});

test('work that is stored after every action comes out as work that never was', () => {
  const action = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({
        type: fc.constant('mark'),
        cell: fc.nat(27),
        mark: fc.constantFrom('no', 'yes', 'maybe', undefined),
      }),
    },
    fc.record({ type: fc.constantFrom('hint', 'hint', 'check', 'clear', 'peek') }),
    fc.record({
      type: fc.constant('answer'),
      cards: fc.constantFrom(['Ben', 'cellar'], ['Cy', 'attic'], ['Cy', 'cellar']),
    }),
  );
  const stored = (progress) => parseProgress(formatProgress(progress));
  const property = fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
    const after = (keep) =>
      actions.reduce((each, one) => keep(applyAction(PUZZLE, each, one)), NO_PROGRESS);
    expect(stored(after(stored))).toEqual(stored(after((progress) => progress)));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
