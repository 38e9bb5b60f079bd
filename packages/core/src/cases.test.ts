import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCase, parseCase } from './cases.js';
import { caseOf, formatNotes, handSizes, parseNotes, playersAfter } from './deduction/index.js';
import { CATEGORIES, CLASSIC_DECK } from './games/clue/index.js';

const TABLE = 'Players: Ann (me), Bob, Cat, Dan\n';
const THEORY = ['plum', 'lead-pipe', 'hall'];
const cluesOf = (line) => parseCase(TABLE + line).clues;
const lacks = (player) => THEORY.map((card) => ({ type: 'lacks', player, card }));
const faultOf = (text) => {
  try {
    return parseCase(text);
  } catch (error) {
    return error;
  }
};

test.each([
  'Ann suggested Plum, Lead Pipe, Hall. Bob passed. Cat showed a card.',
  'I asked about Prof. Plum in the hall with the pipe; Cat showed me something',
  'ann: plum / pipe / hall -> cat',
  'Ann asked Prof Plum w/ the pipe in the hall. Cat showed.',
  'Ann: Plum, pipe, hall – Bob no, Cat yes',
  'Ann guessed it was Professor Plum with the lead piping in the Hall, but Bob couldn’t show anything and Cat had one',
  'Ann suggests Plum, pipe, hall. Passed: Bob. Showed: Cat',
  'Ann suggests Plum, pipe, hall (disproved by Cat)',
  'Turn 1: Ann suggests Plum, pipe, hall\n  - Bob has none\n  - Cat shows Ann a card',
])('a suggestion reads the same however it is put: %s', (line) => {
  expect(cluesOf(line)).toEqual([
    ...lacks('Bob'),
    { type: 'hasOneOf', player: 'Cat', cards: THEORY },
  ]);
});

test.each([
  'nobody',
  'No one could disprove it',
  'everyone passed',
  'Dan passed, and nobody else showed',
  'none',
  'Dan, Ann and Bob all pass',
  'shown by nobody',
])('when nobody shows, all but the asker lack the cards: %s', (answer) => {
  expect(cluesOf(`Cat suggests Plum, pipe, hall: ${answer}`)).toEqual(
    ['Dan', 'Ann', 'Bob'].flatMap(lacks),
  );
});

test.each([
  [
    'I suggest Plum, pipe, hall. Bob showed me the pipe',
    [{ type: 'has', player: 'Bob', card: 'lead-pipe' }],
  ],
  ['Ann: Plum, pipe, hall - Bob (Plum)', [{ type: 'has', player: 'Bob', card: 'plum' }]],
  [
    'Ann asks Plum, pipe, hall. Nobody passed. Bob showed Plum',
    [{ type: 'has', player: 'Bob', card: 'plum' }],
  ],
  [
    'Ann asks Plum, pipe, hall. Passed: none. Showed: Bob (Plum)',
    [{ type: 'has', player: 'Bob', card: 'plum' }],
  ],
  ['Bob has Scarlett', [{ type: 'has', player: 'Bob', card: 'scarlet' }]],
  ['Bob doesn’t have Plum, the pipe or the hall', lacks('Bob')],
  ['Bob has Plum, the pipe or the hall', [{ type: 'hasOneOf', player: 'Bob', cards: THEORY }]],
  ['Bob accused Plum, pipe, hall and was wrong', [{ type: 'notSolution', cards: THEORY }]],
])('%s', (line, clues) => expect(cluesOf(line)).toEqual(clues));

test('hands follow the deal, around the sizes given and the cards face up', () => {
  const sizes = (text) => parseCase(text).players.map(({ cards }) => cards);
  expect(sizes(TABLE)).toEqual([5, 5, 4, 4]);
  expect(sizes('Players: Ann (4), Bob, Cat and Dan')).toEqual([4, 5, 5, 4]);
  expect(sizes('Players: Ann 4, Bob 4, Cat 5, Dan 5')).toEqual([4, 4, 5, 5]);
  expect(sizes('Players: Player 1, Player 2')).toEqual([9, 9]);
  expect(sizes(`${TABLE}Face up: rope, hall`)).toEqual([4, 4, 4, 4]);
});

test.each([
  'Players (in order): Ann, Bob',
  'Players (2): Ann 9, Bob',
  'Players:\n- Ann\n- Bob',
  'Players\n1. Ann\n2. Bob',
])('the players read the same however they are listed: %j', (text) =>
  expect(parseCase(text)).toEqual(parseCase('Players: Ann, Bob')),
);

test('what editors and list-makers add changes nothing', () => {
  const lines = [
    'Players: Me, Bob, Cat',
    'My hand: Scarlet, rope, knife, study, lounge, dining room',
    'Bob asks Plum, lead-pipe, hall - Cat shows',
  ];
  const plain = parseCase(lines.join('\n'));
  for (const text of [
    `\ufeffClue: Friday, at home\r\n=====\r\n\r\n${lines.join('\r\n\r\n')}`,
    lines.map((line, index) => `${index + 1}) ${line}`).join('\r'),
    lines.map((line) => ` • ${line.replaceAll(' ', '\u00a0 ').replaceAll('-', '—')} `).join('\n'),
    lines.join('\n').replace('Plum', '“PLUM”').replace('Bob asks', 'BOB ASKS'),
  ]) {
    expect(parseCase(text)).toEqual(plain);
  }
});

test('players may be named after the suspects', () => {
  const { clues } = parseCase(
    'Players: Green, Plum, White\nGreen: Plum, pipe, hall. Plum passed, White showed Plum',
  );
  expect(clues).toEqual([...lacks('Plum'), { type: 'has', player: 'White', card: 'plum' }]);
});

test('a deck of your own takes short names too', () => {
  const text =
    'Pets: Old Tom, Rex, Émile\nPlaces: Garden shed, Attic\nPlayers: Ann, Bob\nAnn asks emile, shed: Bob shows shed';
  expect(parseCase(text)).toMatchObject({
    categories: { Pets: ['Old Tom', 'Rex', 'Émile'], Places: ['Garden shed', 'Attic'] },
    clues: [{ type: 'has', player: 'Bob', card: 'Garden shed' }],
  });
});

test.each([
  ['Ann asks Plum, rpoe, hall: Bob', { reason: 'unknown-card', text: 'rpoe', nearest: 'rope' }],
  ['Anne asks Plum, rope, hall: Bob', { reason: 'unknown-player', nearest: 'Ann' }],
  ['Ann asks Plum, rope, hall: Bobb showed', { reason: 'unknown-player', nearest: 'Bob' }],
  ['Ann asks Plum, rope, knife: Bob', { reason: 'one-of-each' }],
  ['Ann asks Plum, rope, hall\nBob asks Plum, rope, hall: Cat', { reason: 'no-answer' }],
  ['Ann asks Plum, rope, hall: Dan passed, Cat showed', { reason: 'out-of-turn', text: 'Dan' }],
  ['Ann asks Plum, rope, hall: Bob showed knife', { reason: 'not-asked' }],
  ['Ann asks Plum, rope, hall: everyone showed', { reason: 'unreadable' }],
  ['Bob has rope, and Plum or hall', { reason: 'unreadable', text: 'or' }],
  ['Bob has rope but not knife', { reason: 'unreadable' }],
  ['Bob accused Plum, rope, hall', { reason: 'no-verdict' }],
  ['My hand: rope, hall', { reason: 'own-hand', count: 2, expected: 5 }],
])('a fault names its line and cause: %s', (line, fault) => {
  expect(faultOf(`${TABLE}\n${line}`)).toMatchObject({ line: 3, ...fault });
});

test('text past the limit, or with no players, is refused', () => {
  expect(faultOf('x'.repeat(200_001)).reason).toBe('too-long');
  expect(faultOf('').reason).toBe('no-players');
});

const name = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1, maxLength: 5 }),
  fc.string({ minLength: 1, maxLength: 5 }),
  fc.constantFrom(
    ...'Ann,ann,Ann has,has,me,I,A,none,Nobody,one of,wrong,Plum,plum,Players,hand,Category,1,__proto__,李,a and b,s,card'.split(
      ',',
    ),
  ),
);
const tables = fc
  .tuple(
    fc.uniqueArray(name, { minLength: 10, maxLength: 20 }),
    fc.uniqueArray(fc.oneof(name, fc.constant('')), { minLength: 2, maxLength: 5 }),
    fc.uniqueArray(
      name.filter((each) => each !== 'envelope'),
      { minLength: 1, maxLength: 8 },
    ),
    fc.boolean(),
    fc.option(fc.nat(3), { nil: undefined }),
    fc.nat(2),
  )
  .map(([names, kinds, seats, classic, open, first]) => {
    const own = kinds.map((kind, index) => [
      kind,
      names.filter((_, at) => at % kinds.length === index),
    ]);
    const categories = classic ? CATEGORIES : Object.fromEntries(own);
    const cards = Object.values(categories).flat();
    const dealt = cards.length - Object.keys(categories).length - (open ?? 0);
    const sizes = handSizes(
      dealt,
      seats.map((_, seat) => (!seat && seats.length > 1 ? first : undefined)),
    );
    const players = seats.map((each, seat) => ({ name: each, cards: sizes[seat] }));
    return { categories, players, ...(open !== undefined && { faceUp: cards.slice(0, open) }) };
  });

test('any case file is read back as it was written', () => {
  const cases = tables.chain((table) => {
    const card = fc.constantFrom(...Object.values(table.categories).flat());
    const player = fc.constantFrom(...table.players.map((each) => each.name));
    const cards = fc.array(card, { minLength: 1, maxLength: 4 });
    const clue = fc.oneof(
      fc.record({ type: fc.constantFrom('has', 'lacks'), player, card }),
      fc.record({ type: fc.constant('hasOneOf'), player, cards }),
      fc.record({ type: fc.constant('notSolution'), cards }),
    );
    return fc.array(clue).map((clues) => ({ ...table, clues }));
  });
  fc.assert(
    fc.property(
      cases,
      (caseFile) => void expect(parseCase(formatCase(caseFile))).toEqual(caseFile),
    ),
    { seed: 3, numRuns: 600 },
  );
});

test('any suggestion is read back as it was written, whatever the names', () => {
  const games = tables.chain((table) =>
    fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat(5))).map((draws) => {
      const entries = draws.map(([seat, pick, answer, seen]) => {
        const player = table.players[seat % table.players.length].name;
        const cards = Object.values(table.categories).map((kind) => kind[pick % kind.length]);
        const shower = playersAfter(table.players, player)[answer % table.players.length] ?? null;
        return {
          type: 'suggestion',
          player,
          cards,
          shower,
          shown: shower ? cards[seen] : undefined,
        };
      });
      return { ...table, reader: table.players[0].name, hand: [], entries };
    }),
  );
  fc.assert(
    fc.property(games, (notes) => {
      expect(parseNotes(formatNotes(notes, CLASSIC_DECK), CLASSIC_DECK)).toEqual(notes);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test('each clue knows its entry', () => {
  const notes = parseNotes(`${TABLE}Bob has rope\nAnn: Plum, pipe, hall - Cat`, CLASSIC_DECK);
  expect(caseOf(notes).sources).toEqual([1, 2, 2, 2, 2]);
});
