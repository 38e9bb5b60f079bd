import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDeckLine } from './deck-line.js';
import { parseDeck } from './parse-deck.js';

const lines = (...rows) => rows.join('\n');
const DECK = {
  Animal: ['Cat', 'Dog', 'Fox'],
  Food: ['Pie', 'Jam', 'Egg'],
  Home: ['Barn', 'Den', 'Shed'],
};
const TABLE = lines('Animal,Food,Home', 'Cat,Pie,Barn', 'Dog,Jam,Den', 'Fox,Egg,Shed');

function asTable(deck, cell = (name) => name) {
  const columns = Object.entries(deck).map((kind) => kind.flat());
  const rows = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    columns.map((column) => cell(column[row] ?? '')),
  );
  return lines(...rows);
}

test.each([
  { Noun: ['person', 'place', 'thing', 'idea'], Verb: ['run', 'go'], Adjective: ['red', 'big'] },
  { Noun: ['Person', 'Place', 'Thing'], Verb: ['Run', 'Go', 'Be'], Adverb: ['Up', 'So', 'Too'] },
  { noun: ['person', 'place', 'thing'], verb: ['run', 'go', 'be'], adverb: ['up', 'so', 'too'] },
  { Number: ['1', '2', '3', '4'], Colour: ['red', 'blue'], Shape: ['star', 'ring'] },
  { Row: ['1', '2', '3'], Seat: ['A', 'B', 'C'] },
  { English: ['room', 'cat', 'dog'], Spanish: ['habitación', 'gato', 'perro'] },
  { English: ['Cat', 'Room', 'Who'], Spanish: ['Gato', 'Habitación', 'Quién'] },
  { Question: ['who', 'why', 'how'], Noun: ['room', 'cat', 'dog'] },
  { 'Group 1': ['Al', 'Bo', 'Cy'], 'Group 2': ['Di', 'Ed', 'Flo'] },
  { 'Year 7 pupil': ['Al', 'Bo', 'Cy'], Place: ['hall', 'yard', 'shed'] },
  { Operator: ['+', '-', '*'], Relation: ['<', '=', '>'] },
  { Tag: ['<p>', '<br>', '</p>'], Time: ['9:00', '10:00', '11:00'] },
])('headings on top and a column for each kind win, whatever the words: %j', (deck) => {
  expect(parseDeck(asTable(deck))).toEqual(deck);
});

test('headings typed with spaces are not a title', () => {
  expect(Object.keys(parseDeck('Pet, Food\ncat,pie\ndog,jam\nfox,egg'))).toEqual(['Pet', 'Food']);
});

describe('a doubt is named, and an option settles it', () => {
  test.each([
    ['Year 7,Autumn term,Room 4', 2],
    ['Science,Autumn term,Mrs Lee\n', 3],
    ['Science, Autumn term, Mrs Lee', 2],
    ['Year 7,Autumn term,Room 4\nClass 7B,Mrs Lee,2026', 3],
  ])('the title %j', (title, headingRow) => {
    const text = lines(title, TABLE);
    const doubt = { reason: 'unclear-heading', line: 1, expected: headingRow };
    expect(() => parseDeck(text)).toThrow(expect.objectContaining(doubt));
    expect(() => parseDeck(text)).toThrow(/a title above the headings on line \d: give headingRow/);
    expect(parseDeck(text, { headingRow })).toEqual(DECK);
    expect(Object.keys(parseDeck(text, { headingRow: 1 }))[1]).toBe('Autumn term');
  });

  test.each([
    { Animal: ['cat', 'dog', 'fox'], Food: ['pie', 'jam', 'egg'], Home: ['barn', 'den', 'shed'] },
    { Who: ['Al', 'Bo'], What: ['Map', 'Key'], Where: ['Hall', 'Yard'] },
    { Pet: ['cat', 'dog', 'fox', 'hen', 'pig', 'cow'], Owner: ['Al', 'Bo'] },
  ])('a row for each kind: %j', (deck) => {
    const text = lines(...Object.entries(deck).map((kind) => kind.flat()));
    expect(() => parseDeck(text)).toThrow(/Line 2: .* give layout as "columns" or "rows"/);
    expect(parseDeck(text, { layout: 'rows' })).toEqual(deck);
  });

  test('categories in merged cells', () => {
    const text = lines('Kind,Card', 'Pet,cat', ',dog', 'Food,pie', ',jam');
    expect(() => parseDeck(text)).toThrow(expect.objectContaining({ reason: 'unclear-layout' }));
    expect(parseDeck(text, { layout: 'pairs' })).toEqual({
      Pet: ['cat', 'dog'],
      Food: ['pie', 'jam'],
    });
    expect(parseDeck(text, { layout: 'columns' }).Kind).toEqual(['Pet', 'Food']);
  });
});

describe('two columns that pair a category with a card give a kind for each category', () => {
  const pairs = Object.entries(DECK).flatMap(([name, cards]) => cards.map((card) => [name, card]));
  test.each(
    Object.entries({
      'under headings': lines('Category,Card', ...pairs),
      'with no headings': lines(...pairs),
      'with the card first': lines('Card,Category', ...pairs.map((pair) => pair.toReversed())),
      'in any order': lines('Tipo,Carta', ...[0, 3, 6, 1, 4, 7, 2, 5, 8].map((at) => pairs[at])),
      'under a title': lines('Our deck', 'Category,Card', ...pairs),
    }),
  )('%s', (_, text) => expect(parseDeck(text)).toEqual(DECK));

  test('but cards repeated under usual headings are a fault', () => {
    const text = lines('Who,Where', 'Al,hall', 'Bo,hall', 'Cy,yard', 'Di,yard');
    expect(() => parseDeck(text)).toThrow(/"hall" is named twice/);
  });

  test('and a misspelt category is named', () => {
    expect(() => parseDeck(lines('Category,Card', ...pairs, 'Fod,Bun'))).toThrow(/"Fod" needs 2/);
  });
});

test('a column can be left out', () => {
  const text = TABLE.replace(/^/gm, 'same,');
  expect(parseDeck(text, { skipColumns: [1] })).toEqual(DECK);
});

test.each([{ headingRow: 0 }, { headingRow: '2' }, { layout: 'turned' }, { skipColumns: 1 }])(
  'the bad option %j is refused by name',
  (options) => expect(() => parseDeck(TABLE, options)).toThrow(Object.keys(options)[0]),
);

// Each of these took minutes when a row, or a place in a line, was visited once for every other.
test.each(
  Object.entries({
    'a wide row above many': `A,B${','.repeat(50_000)}z\n${'a\n'.repeat(50_000)}`,
    'a list that never ends': `a:${'b'.repeat(199_000)}`,
    'old Mac line ends': 'a\r'.repeat(99_000),
    'a run of accents': `A,B\nx,a${'\u0301\u0316'.repeat(99_000)}`,
    'a wide row under a gap': `A,B\nx,y\n\n${'Z,'.repeat(40_000)}\n${'a\n'.repeat(50_000)}`,
  }),
)('%s is refused without a hang', (_, text) => {
  expect(() => parseDeck(text)).toThrow(expect.objectContaining({ name: 'DeckError' }));
});

test('any names survive a table whose shape is given, and a pasted deck line', () => {
  const name = fc.stringMatching(/^[a-cA1,;:|\\"<>=é’–“]{1,2}[a-c"=:]$/);
  const names = fc.uniqueArray(name, { minLength: 6, selector: (each) => each.toLowerCase() });
  fc.assert(
    fc.property(names, ([a, b, ...cards]) => {
      const deck = { [a]: cards.slice(0, 2), [b]: cards.slice(2) };
      const text = asTable(deck, (cell) => `"${cell.replaceAll('"', '""')}"`);
      expect(parseDeck(text, { headingRow: 1, layout: 'columns' })).toEqual(deck);
      expect(parseDeck(formatDeckLine(deck))).toEqual(deck);
    }),
    { seed: 1, numRuns: 500 },
  );
});
