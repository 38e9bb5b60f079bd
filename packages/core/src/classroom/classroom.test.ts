import { describe, expect, test } from 'vitest';
import {
  caseOf,
  deduce,
  formatHandIn,
  MISTAKES,
  NO_PROGRESS,
  parsePuzzleCode,
} from '../deduction/index.js';
import { finish } from '../engine/index.js';
import { CATEGORIES } from '../games/clue/index.js';
import { collect, commonestMistake, findCodes, formatAssignment, lackedSkill } from './index.js';
import { LONGEST_PASTE, makeMistakeExample, makeTeamCase, parseAssignment } from './index.js';
import { skillToTeach, statusOf, teamSizes, weakestSkill } from './index.js';
import { formatProgress } from '../deduction/index.js';
import { nextInPractice } from './practice.js';

const record = (alone, wrong, met, trouble) => ({ alone, helped: 0, wrong, met, trouble });
const deduced = { score: 100, ending: 'deduced', hadHints: true };
const handIn = (learner, pupil, more = {}) => ({
  ...{ learner, pupil, assignment: 7, planned: 2, outcomes: [deduced], mistakes: {} },
  skills: { pass: record(5, 1, 1, 0) },
  ...more,
});
const [ADA, BEN] = [handIn('Ada', 1), handIn('Ben', 2)].map(formatHandIn);
const namesIn = (text) => findCodes(text).handIns.map(({ learner }) => learner);

describe('result codes are found', () => {
  test.each([
    ['in a list', `${ADA}\r\n\r\n${BEN}`],
    [
      'in an export',
      `Week 3\nId;Email;Code\nR_1aB2cD3eF4gH5iJ6kL7mN8oP9q;"dr1234567@school.org";"${ADA}"\n2;;${BEN};DRAMA`,
    ],
    ['in a chat', `[10:02] Ada: here it is “${ADA}”!\nBen:mine is${BEN}thanks`],
    ['run together', ADA + BEN],
    [
      'wrapped by mail',
      `> ${ADA.slice(0, 12)}\n> ${ADA.slice(12)}\n${BEN.slice(0, 9)}\u200b${BEN.slice(9)}`,
    ],
  ])('%s', (_, text) => {
    expect(namesIn(text)).toEqual(['Ada', 'Ben']);
    expect(findCodes(text).damaged).toEqual([]);
  });

  test('and each damaged one is named by its line', () => {
    const lines = [
      `Ada,${ADA.slice(0, -4)}`,
      `Ben,${BEN}`,
      `Cy,${ADA.toLowerCase()}`,
      `Dev,${ADA.slice(2)}`,
    ];
    expect(findCodes(lines.join('\n')).damaged).toEqual([
      { line: 1, text: lines[0], reason: 'cut-off' },
      { line: 3, text: lines[2], reason: 'damaged' },
      { line: 4, text: lines[3], reason: 'damaged' },
    ]);
  });

  test('up to a limit', () => {
    expect(() => findCodes('x'.repeat(LONGEST_PASTE + 1))).toThrow(/more than 800000/);
  });
});

test('a class is collected with namesakes apart, and the repeated and the missing named', () => {
  const longer = handIn('Ben', 2, { outcomes: [deduced, deduced] });
  const all = [
    handIn('sam', 5000),
    handIn('Ben', 2),
    handIn('Ada', 1),
    handIn('Sam', 4821),
    handIn('Ada', 1),
    longer,
  ];
  const { pupils, repeated, missing } = collect(
    all.map((each, index) => ({ ...each, line: index + 1 })),
    ['Ada', 'Ben', 'Cy'].map((name) => ({ name })),
  );
  expect(pupils.map(({ name, outcomes }) => `${name}: ${outcomes.length}`)).toEqual([
    'Ada: 1',
    'Ben: 2',
    'Sam #4821: 1',
    'sam #5000: 1',
  ]);
  expect(repeated).toEqual([
    { name: 'Ben', isSame: false, lines: [2, 6] },
    { name: 'Ada', isSame: true, lines: [3, 5] },
  ]);
  expect(missing).toEqual(['Cy']);
});

test('single puzzles are added up by learner', () => {
  const [only] = collect(
    [11, 12, 12].map((puzzle) => handIn('Ada', puzzle, { assignment: 0 })),
    [],
  ).pupils;
  expect(only).toMatchObject({ name: 'Ada', planned: 2, skills: { pass: record(10, 2, 2, 0) } });
});

test.each([
  { kind: 'practice', level: 2, count: 20 },
  { kind: 'drills', skill: 'supposing', count: 1 },
  { kind: 'check-up' },
  { kind: 'written', code: 'DP1' },
])('an assignment of $kind reads back from its code, which is found in a link', (plan) => {
  const pupils = [{ name: 'Zoë' }, { name: '李', level: 5 }, { name: '=1', skill: 'shown-card' }];
  const assignment = { title: '7B 🎩', seed: 's', deck: 'pets', plan, hasPictures: true, pupils };
  const code = formatAssignment(assignment);
  expect(parseAssignment(code)).toEqual(assignment);
  expect(findCodes(`https://a.test/work.html#set=${code}`)).toEqual({
    handIns: [],
    damaged: [],
    assignments: [code],
  });
});

describe('practice', () => {
  const tally = { skills: {}, mistakes: {}, stuck: {} };
  const good = { ...NO_PROGRESS, attempts: 1, ending: 'deduced', tally };
  const guessed = { ...good, ending: 'guessed' };
  const stuck = { ...good, hints: 3, tally: { ...tally, stuck: { counting: true } } };
  test.each([
    ['starts at its level', [], { level: 3 }],
    ['rises after a good solution, up to the top', [good, good, good], { level: 5 }],
    ['falls after a guess', [guessed], { level: 2 }],
    ['drills the skill that went badly', [good, stuck], { skill: 'counting' }],
    ['returns to the level after a good drill', [good, stuck, good], { level: 4 }],
    ['gives no more than two drills in a row', [stuck, stuck, stuck], { level: 3 }],
  ])('%s', (_, done, next) => expect(nextInPractice(3, done)).toEqual(next));
});

test('one slip is no diagnosis, and the easiest lacked skill is taught first', () => {
  const slipped = handIn('Ada', 1, { skills: { counting: record(0, 1, 1, 1) } });
  const lost = handIn('Ben', 2, {
    skills: { pass: record(1, 4, 3, 4), supposing: record(0, 2, 1, 2) },
    mistakes: { 'might-as-must': 9, 'pass-as-envelope': 1 },
  });
  const other = handIn('Cy', 3, {
    skills: { supposing: record(0, 0, 1, 2) },
    mistakes: { 'pass-as-envelope': 1 },
  });
  expect([slipped, lost].map(lackedSkill)).toEqual([undefined, 'pass']);
  expect([slipped, handIn('Dev', 4)].map(weakestSkill)).toEqual(['counting', undefined]);
  expect(skillToTeach([slipped, lost, other])).toEqual({ skill: 'supposing', pupils: [1, 2] });
  expect(commonestMistake([slipped, lost, other])).toEqual({
    mistake: 'pass-as-envelope',
    count: 2,
  });
});

test('a pupil is stuck after three minutes with no sound mark, unless the class is waiting', () => {
  const puzzles = [{ code: '', progress: formatProgress(NO_PROGRESS) }];
  const pupil = { puzzles, from: 0, planned: 2, seenAt: 200_000, advancedAt: 100_000 };
  const statuses = [
    [250_000, false],
    [290_000, false],
    [290_000, true],
    [400_000, false],
  ];
  expect(statuses.map((each) => statusOf(pupil, ...each))).toEqual([
    'working',
    'stuck',
    'working',
    'away',
  ]);
});

test.each([1, 2, 3, 4, 5])(
  'no smaller group can solve a team case of level %i, by the counter',
  (level) => {
    for (const size of [3, 4]) {
      const { puzzle, shares } = finish(makeTeamCase(CATEGORIES, { seed: 'team', level, size }));
      const hands = shares.map((share) => caseOf(parsePuzzleCode(share)).caseFile.clues);
      for (let group = 1; group < 2 ** size; group++) {
        const clues = hands.filter((_, member) => (group >> member) & 1).flat();
        const { chance } = deduce({ ...puzzle.caseFile, clues });
        expect(puzzle.verdict.solution.every((card) => chance[card].envelope === 1)).toBe(
          group === 2 ** size - 1,
        );
      }
    }
  },
);

test('everyone is in a team of three or four, but for a class of five', () => {
  expect([2, 3, 5, 6, 7, 13, 28].map((count) => teamSizes(count).join(''))).toEqual([
    '',
    '3',
    '5',
    '33',
    '43',
    '4333',
    '4444444',
  ]);
});

test.each(MISTAKES)('there is an example of the mistake %s', (mistake) => {
  const { fault } = finish(makeMistakeExample(CATEGORIES, { seed: 'example', mistake }));
  expect(fault.mistake).toBe(mistake);
  expect(fault.verdict).not.toBe('proven');
});
