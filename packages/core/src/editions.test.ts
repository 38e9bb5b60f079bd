import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatCase, parseCase } from './cases.js';
import { answerOf, caseOf, formatNotes, handSizes, parseNotes } from './deduction/index.js';
import {
  formatDeckLine,
  parseDeck,
  playersAfter,
  splitPicture,
  withSingleShowers,
} from './deduction/index.js';
import { CATEGORIES, CLASSIC_DECK } from './games/clue/index.js';

const EDITIONS = CLASSIC_DECK.editions;
const MASTER = EDITIONS['master-detective'].categories;
const TABLE = 'Players: Ann (me), Bob, Cat, Dan\n';
const faultOf = (text) => {
  try {
    return parseCase(text);
  } catch (error) {
    return error;
  }
};

describe('notes that name Dr. Orchid', () => {
  test.each(['Dr. Orchid', 'Dr Orchid', 'DR.ORCHID', 'Doctor Orchid', 'orchid', 'Miss Orchid'])(
    'are read as her edition: %s',
    (name) => {
      const caseFile = parseCase(`${TABLE}Ann suggested ${name}, rope, hall. Bob showed a card.`);
      expect(caseFile.categories).toEqual(EDITIONS.orchid.categories);
      expect(caseFile.clues).toEqual([
        { type: 'hasOneOf', player: 'Bob', cards: ['orchid', 'rope', 'hall'] },
      ]);
    },
  );

  test.each([
    `${TABLE}My hand: Dr. Orchid, rope, knife, hall, study`,
    `${TABLE}Face up: Orchid, rope`,
    `${TABLE}Asker,Suspect,Weapon,Room,Shown by\nAnn,Dr. Orchid,rope,hall,Bob`,
    'Players: Orchid, Plum, Green\nOrchid suggested Orchid, rope, hall. Plum showed a card.',
    'Players: Dr. Orchid, Plum\nDr. Orchid suggested Dr. Orchid, rope, hall. Nobody showed.',
  ])('are so wherever she is named: %j', (text) => {
    expect(parseCase(text).categories).toEqual(EDITIONS.orchid.categories);
  });

  test.each([
    'Players: Orchid, Rose, Gray\nOrchid suggested White, rope, hall. Rose showed a card.',
    `Cluedo with Dr. Orchid\n${TABLE}Bob has Chef White, Rev. Green, the dagger`,
    `Edition: my old box\n${TABLE}`,
  ])('stay classic where she is a player or a title: %j', (text) => {
    expect(parseCase(text).categories).toEqual(CATEGORIES);
  });
});

test.each([
  ['Rev. Green', 'green'],
  ['the Reverend Green', 'green'],
  ['Revd Green', 'green'],
  ['Mayor Green', 'green'],
  ['Mister Green', 'green'],
  ['Dr. Plum', 'plum'],
  ['Ms. White', 'white'],
  ['Solicitor Peacock', 'peacock'],
  ['Sgt. Grey', 'gray'],
  ['M. Brunette', 'brunette'],
  ['Mme Rose', 'rose'],
  ['Miss Peach', 'peach'],
])('a title is part of the name: %s', (name, card) => {
  expect(parseCase(`${TABLE}Bob has ${name}`).clues).toEqual([
    { type: 'has', player: 'Bob', card },
  ]);
});

test('a player whose name is a title is still that player', () => {
  expect(parseCase('Players: Doc, Bob\nDoc Plum rope hall - Bob').clues).toEqual([
    { type: 'hasOneOf', player: 'Bob', cards: ['plum', 'rope', 'hall'] },
  ]);
});

test.each([
  ['Edition: Cluedo', 'cluedo'],
  ['edition: UK', 'cluedo'],
  ['Deck: 2016', 'orchid'],
  ['Edition: the 2023 edition', '2023'],
  ['Edition: Clue Master Detective', 'master-detective'],
])('“%s” names the edition, above or below the players', (line, name) => {
  for (const text of [`${line}\n${TABLE}`, TABLE + line])
    expect(parseCase(text).categories).toEqual(EDITIONS[name].categories);
});

test.each(Object.keys(EDITIONS))('a case of %s is written by name, and read back', (name) => {
  const { categories } = EDITIONS[name];
  const cards = Object.values(categories).flat();
  for (const seats of [3, 10]) {
    const sizes = handSizes(cards.length - 3, Array(seats).fill(undefined));
    const players = sizes.map((size, seat) => ({ name: `P${seat}`, cards: size }));
    for (const clues of [[], cards.map((card) => ({ type: 'lacks', player: 'P1', card }))]) {
      const text = formatCase({ categories, players, clues });
      expect(text).not.toMatch(/Category|"/);
      expect(parseCase(text)).toEqual({ categories, players, clues });
    }
  }
});

test.each([
  [
    'Bob has Mrs. White\nCat has Dr. Orchid',
    { reason: 'mixed-editions', line: 3, text: 'Dr Orchid', other: 'Mrs White' },
  ],
  ['Bob has Orchid, White', { reason: 'mixed-editions', text: 'White', other: 'Orchid' }],
  ['Bob has Plum, poison, hall', { reason: 'mixed-editions', text: 'hall', other: 'poison' }],
  ['Edition: Cluedo\nBob has Orchid', { reason: 'other-edition', line: 3, text: 'Orchid' }],
  ['Edition: Simpsons', { reason: 'unknown-edition', line: 2, text: 'Simpsons' }],
  ['Bob has Dr. Orchd', { reason: 'unknown-card', text: 'Orchd', nearest: 'orchid' }],
  ['Bob has Dr. Orchid, rpoe', { reason: 'unknown-card', text: 'rpoe', nearest: 'rope' }],
  ['Ann asks Plum, rope, library. Bob and Cat showed', { reason: 'two-showers', text: 'Cat' }],
  ['Ann asks Rose, rope, library. Bob and Cat showed the rope', { reason: 'whose-card' }],
  ['Ann asks Rose, rope, library. Bob (rope), Cat (rope)', { reason: 'duplicate', text: 'rope' }],
  ['Ann asks Rose, rope, library. Bob showed. Bob passed', { reason: 'out-of-turn' }],
  ['Ann asks Rose, rope, library. Nobody showed. Bob showed', { reason: 'out-of-turn' }],
])('a fault of edition names its cause: %j', (lines, fault) => {
  expect(faultOf(TABLE + lines)).toMatchObject(fault);
});

describe('a picture line', () => {
  const OWN = 'Who: Aunt May, Bo\nWhat: map, jar\nPlayers: Ann, Bob\n';

  test('gives a listed card its picture, and is written back so', () => {
    const notes = parseNotes(`${OWN}picture: aunt may [rose]\nBob has Aunt May`, CLASSIC_DECK);
    const [card] = notes.entries[0].cards;
    expect(splitPicture(card)).toEqual({ name: 'Aunt May', picture: 'rose' });
    expect(notes.categories.Who).toEqual([card, 'Bo']);
    const text = formatNotes(notes, CLASSIC_DECK);
    expect(text).toContain('Who: Aunt May, Bo\n');
    expect(text).toContain('\nPicture: Aunt May [rose]\n');
  });

  test('for no card of the deck is a fault', () => {
    expect(faultOf(`${OWN}Picture: Aunt Mae [rose]`)).toMatchObject({
      reason: 'unknown-card',
      line: 4,
      nearest: 'Aunt May',
    });
  });
});

test('a deck picks pictures in a list, or in a column with no heading', () => {
  const line = 'Who: Ada, Ben; What: map, jar; Ada: [cat]';
  for (const text of [line, line.replaceAll('; ', '\n'), 'Who,,What\nAda,[cat],map\nBen,,jar'])
    expect(formatDeckLine(parseDeck(text))).toBe(line);
  expect(() => parseDeck(line.replace('Ada: [', 'Eve: ['))).toThrow('is no card');
});

describe('Master Detective', () => {
  const ASKED = ['rose', 'poison', 'gazebo'];
  const lacks = (player) => ASKED.map((card) => ({ type: 'lacks', player, card }));
  const QUESTION = `${TABLE}Ann suggested Madame Rose, poison, gazebo`;

  test.each([
    '. Bob showed a card. Dan showed me the poison.',
    '. Dan showed the poison, Bob showed a card, nobody else showed',
    ': Bob yes, Cat no, Dan (poison)',
    ' - Dan (poison), Cat passed, Bob',
    '\n- Bob shows a card\n- Cat has none\n- Dan shows poison',
  ])('has several showers, and all others passed: %j', (answer) => {
    expect(parseCase(QUESTION + answer)).toMatchObject({
      categories: MASTER,
      clues: [
        ...lacks('Cat'),
        { type: 'hasOneOf', player: 'Bob', cards: ASKED },
        { type: 'has', player: 'Dan', card: 'poison' },
      ],
    });
  });

  test.each([
    `${QUESTION}. Bob and Dan showed Rose and the gazebo`,
    `${QUESTION}. Rose shown by Bob, gazebo by Dan`,
    `${TABLE}Asker\tSuspect\tWeapon\tRoom\tShown by\tCard\nAnn\tRose\tpoison\tgazebo\tBob, Dan\tRose, gazebo`,
    `${TABLE}Asker,Suspect,Weapon,Room,Shown by,Card\nAnn,Rose,poison,gazebo,"Bob, Dan","Rose, gazebo"`,
    `${TABLE}Asker,Suspect,Weapon,Room,Shown by,Card,Shown by,Card\nAnn,Rose,poison,gazebo,Bob,Rose,Dan,gazebo`,
  ])('pairs showers and cards in order: %j', (text) => {
    expect(parseCase(text).clues).toEqual([
      ...lacks('Cat'),
      { type: 'has', player: 'Bob', card: 'rose' },
      { type: 'has', player: 'Dan', card: 'gazebo' },
    ]);
  });

  test('with one shower, those after them passed too, and a later fact stays a fact', () => {
    const notes = parseNotes(`${QUESTION}. Bob showed a card.\nBob has poison`, CLASSIC_DECK);
    expect(notes.entries).toHaveLength(2);
    expect(caseOf(notes).caseFile.clues.slice(0, 6)).toEqual(['Cat', 'Dan'].flatMap(lacks));
  });

  test('is implied by nine players, by seven with two showers, or by its cards listed', () => {
    const players = (count) => `Players: ${[...'ABCDEFGHJ'.slice(0, count)].map((a) => `${a}x`)}\n`;
    const two = 'Ax asks Plum, rope, library. Bx and Cx showed';
    expect(parseCase(players(9)).categories).toEqual(MASTER);
    expect(parseCase(players(8)).categories).toEqual(CATEGORIES);
    expect(parseCase(players(7) + two).categories).toEqual(MASTER);
    const lists = Object.entries(MASTER).map(([kind, cards]) => `${kind}s: ${cards.join(', ')}\n`);
    expect(parseCase(lists.join('') + players(3) + two).clues).toHaveLength(2);
  });

  test('lends its rule to any deck, and every such game is read back as it was written', () => {
    const own = { Who: ['Bob', 'Cy', 'Di'], What: ['map', 'key', 'pen'] };
    const names = ['Ann', 'Bob', 'Rose', 'Plum', 'Eve'];
    const answers = fc.array(fc.option(fc.boolean()), { minLength: 4, maxLength: 4 });
    const games = fc.tuple(
      fc.constantFrom(MASTER, CATEGORIES, own),
      fc.array(fc.tuple(fc.nat(4), fc.nat(), answers)),
    );
    fc.assert(
      fc.property(games, ([categories, turns]) => {
        const kinds = Object.values(categories);
        const sizes = handSizes(kinds.flat().length - kinds.length, Array(5).fill(undefined));
        const players = names.map((name, seat) => ({ name, cards: sizes[seat] }));
        const entries = turns.map(([seat, pick, replies]) => {
          const [player, cards] = [names[seat], kinds.map((kind) => kind[pick % kind.length])];
          const showings = playersAfter(players, player)
            .filter((_, at) => replies[at] !== null)
            .slice(0, cards.length)
            .map((shower, at) => ({ shower, ...(replies[at] && { shown: cards[at] }) }));
          return { type: 'suggestion', player, cards, ...answerOf(showings, true) };
        });
        const notes = { categories, players, everyoneShows: true, hand: [], entries };
        expect(parseNotes(formatNotes(notes, CLASSIC_DECK), CLASSIC_DECK)).toEqual(notes);
        const cluesOf = (each) => caseOf(each).caseFile.clues.map(JSON.stringify).sort();
        expect(cluesOf(withSingleShowers(notes))).toEqual(cluesOf(notes));
      }),
      { seed: 3, numRuns: 120 },
    );
  });
});
