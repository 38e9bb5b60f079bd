import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCase } from './cases.js';

const withCards = (list, entries = '') =>
  `Things: ${list}\nPlaces: shed, attic\nPlayers: Ann, Bob\n${entries}`;
const cardsOf = (list) => parseCase(withCards(list)).categories.Things;
const playersOf = (text) => parseCase(text).players.map(({ name }) => name);
const held = (text) => parseCase(text).clues.map(({ player, card }) => `${player}: ${card}`);
const refusal = (reason, text) => expect.objectContaining({ reason, text });

const SIGNED = [
  ...['C', 'C++', 'C#', '5', '50%', '$5', '-5', '+5', '5!', '1.5', '1,000', '3/4', '3', '4'],
  ...['-ing', '-s', 'A+', 'A*', 'R&D', 'AC/DC', '12"', '10:30', 'papa', 'papá', '¿qué?', '<p>'],
];

test.each(SIGNED)('the card %s is kept as typed, and found among its likes', (name) => {
  const text = withCards(SIGNED.join(', '), `Ann asks ${name}, shed. Bob showed ${name}.`);
  expect(parseCase(text).categories.Things).toEqual(SIGNED);
  expect(held(text)).toEqual([`Bob: ${name}`]);
});

test.each([
  ['**Cat**, _Dog_, `Emu`', ['Cat', 'Dog', 'Emu']],
  ['Cat, Dog and Emu.', ['Cat', 'Dog', 'Emu']],
  ['Cat / Dog / Emu', ['Cat', 'Dog', 'Emu']],
  ['Cat/Dog/Emu', ['Cat', 'Dog', 'Emu']],
  ['Cat & Dog', ['Cat', 'Dog']],
  ['1/2 | 3/4', ['1/2', '3/4']],
  ['1,2,3', ['1', '2', '3']],
  ['0,5; 1,5', ['0,5', '1,5']],
  ['Jr., Sr.', ['Jr.', 'Sr.']],
  ['Peru, U.S.A.', ['Peru', 'U.S.A.']],
  ['< 5, > 5', ['< 5', '> 5']],
  ['Fish & Chips, Pie', ['Fish & Chips', 'Pie']],
  ['1 + 1, 2 + 2', ['1 + 1', '2 + 2']],
  ['"+", "-"', ['+', '-']],
])('the list %s', (list, cards) => expect(cardsOf(list)).toEqual(cards));

test.each([
  ['Players: Mum & Dad, Ann, Bob', ['Mum & Dad', 'Ann', 'Bob']],
  ['Players: Ann, Bob and Mum & Dad', ['Ann', 'Bob', 'Mum & Dad']],
  ['Players: Ann, "Mum & Dad"', ['Ann', 'Mum & Dad']],
  ['Players: Ann (6), Bob (6) & Cat (6)', ['Ann', 'Bob', 'Cat']],
  ['Players: Ann, Bob & Cat\nBob has rope\nCat has hall', ['Ann', 'Bob', 'Cat']],
  ['Players: Agent 007, R2-D2, 3/4', ['Agent 007', 'R2-D2', '3/4']],
  ['Players: Mary-Jane Bob', ['Mary-Jane', 'Bob']],
  ['Players - Ann > Bob > Cat.', ['Ann', 'Bob', 'Cat']],
  ['Players: Ann - 9, Bob = 9 cards', ['Ann', 'Bob']],
  ['**Players:** Ann, Bob', ['Ann', 'Bob']],
  ['- **Players: Ann, Bob**', ['Ann', 'Bob']],
  ['Players:\n- Ann: 9\n- Bob\n- Bob has rope', ['Ann', 'Bob']],
  ['Players:\n- Ann\n- Bob\n1. Ann: Plum, rope, hall - Bob', ['Ann', 'Bob']],
  ['"Players","Ann","Bob"', ['Ann', 'Bob']],
  ['| Players | Ann | Bob |', ['Ann', 'Bob']],
  ['Players:\n- -1\n- 1.5', ['-1', '1.5']],
])('the players of %j', (text, names) => expect(playersOf(text)).toEqual(names));

test('a name that could be read in two ways gets a message that asks for quotes', () => {
  const two = refusal('one-name-or-two', 'Mum & Dad');
  expect(() => parseCase('Players: Ann, Mum & Dad')).toThrow(two);
  expect(() => parseCase('Players: Ann, Mum & Dad\nMum has rope\nMum & Dad have hall')).toThrow(
    two,
  );
  expect(() => cardsOf('x, +, y')).toThrow(refusal('needs-quotes', '+'));
});

test('a team answers to its name, to its name with "and", and to one word of it', () => {
  const entries = 'Mum & Dad have rope\nmum and dad have hall\nDad has Plum';
  expect(held(`Players: Mum & Dad, Ann\n${entries}`)).toEqual(
    ['rope', 'hall', 'plum'].map((card) => `Mum & Dad: ${card}`),
  );
});

test('an exact match wins, then one that differs in letter case, and a tie is refused', () => {
  const table = 'Players: Jose, José, Ana\n';
  expect(held(`${table}Jose has rope\nJOSÉ has hall\nJose\u0301 has Plum\nAná has knife`)).toEqual([
    'Jose: rope',
    'José: hall',
    'José: plum',
    'Ana: knife',
  ]);
  expect(() => parseCase(`${table}Josè has rope`)).toThrow(refusal('unknown-player', 'Josè'));
});

test('signs may be left off, unless that leaves a word of the notation', () => {
  expect(held(withCards('A+, $5', 'Bob has a shed, 5'))).toEqual(['Bob: shed', 'Bob: $5']);
});

test('a card called W is not the short "with"', () => {
  expect(held(withCards('W, X', 'Bob has W/X'))).toEqual(['Bob: W', 'Bob: X']);
});

test('any names, typed without quotes, are read as typed or refused', () => {
  const sign = fc.constantFrom('', '', ...'+ ++ - $ % # / & ! ? = < > @ ^ ~ ¿'.split(' '));
  const word = fc.constantFrom('C', 'c', 'ç', '5', '50', 'ing', 'Ex', '李');
  const name = fc
    .tuple(sign, word, fc.oneof(fc.constant([]), fc.tuple(sign, word)), sign)
    .map((parts) => parts.flat().join(''));
  let read = 0;
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 2, maxLength: 8 }), (names) => {
      const text = withCards(names.join(', '), names.map((each) => `Bob has ${each}`).join('\n'));
      let caseFile;
      try {
        caseFile = parseCase(text);
      } catch (error) {
        return void expect(error.name).toBe('NotationError');
      }
      read++;
      expect(caseFile.categories.Things).toEqual(names);
      expect(caseFile.clues.map(({ card }) => card)).toEqual(names);
    }),
    { seed: 5, numRuns: 500 },
  );
  expect(read).toBeGreaterThan(450);
});
