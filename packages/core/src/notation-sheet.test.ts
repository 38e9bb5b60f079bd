import { expect, test } from 'vitest';
import { parseCase } from './cases.js';

const TABLE = 'Players: Ann, Bob, Cat, Dan\n';
const GAME = parseCase(`${TABLE}Ann: Plum, rope, hall - Dan\nBob: Green, gun, study - nobody`);
const ROWS = [
  ['Asker', 'Suspect', 'Weapon', 'Room', 'Shown by'],
  ['Ann', 'Plum', 'rope', 'hall', 'Dan'],
  ['Bob', 'Green', 'gun', 'study', 'nobody'],
];
const sheet = (rows, separator = '\t') => rows.map((row) => row.join(separator)).join('\n');

test.each([
  ['commas', sheet(ROWS, ', ')],
  ['tabs', sheet(ROWS)],
  ['semicolons', sheet(ROWS, ';')],
  ['capitals', sheet(ROWS).toUpperCase()],
  ['quoted cells', sheet(ROWS, ',').replace(/[^,\n]+/g, '"$&"')],
  ['Markdown', sheet([ROWS[0], ['---', '---'], ...ROWS.slice(1)], ' | ').replace(/.+/g, '| $& |')],
  ['columns in another order', sheet(ROWS.map((row) => [...row].reverse()))],
  ['an empty column', sheet(ROWS.map((row) => ['', ...row, '']))],
  ['a dash for nobody', sheet(ROWS).replace('nobody', '–')],
  ['"none" for nobody', sheet(ROWS).replace('nobody', 'none')],
  [
    'turns, passes and notes',
    `#,Player,Who,What,Where,Passed,Shown by,Notes
     1,Ann,Plum,rope,hall,"Bob, Cat",Dan,a bluff?
     2,Bob,Green,gun,study,,no one,`,
  ],
])('a pasted sheet reads like sentences: %s', (_, text) => {
  expect(parseCase(TABLE + text)).toEqual(GAME);
});

test('a column gives the card shown, and sentences may stand among the rows', () => {
  const text = `Asker,Suspect,Weapon,Room,Shown by,Card
    Ann,Plum,rope,hall,Bob,rope
    Cat has knife, study, lounge`;
  expect(parseCase(TABLE + text).clues.map(({ player, card }) => `${player} ${card}`)).toEqual([
    'Bob rope',
    'Cat knife',
    'Cat study',
    'Cat lounge',
  ]);
});

test.each([
  [sheet(ROWS).replace('Dan', ''), { reason: 'no-answer', line: 3 }],
  [sheet(ROWS.map((row) => row.slice(0, -1))), { reason: 'no-answer', line: 2 }],
  [sheet(ROWS).replace('Room', 'Mood'), { reason: 'unreadable', text: 'Mood', line: 2 }],
  [sheet(ROWS).replace('Dan', 'Dan\trope'), { reason: 'unreadable', text: 'rope', line: 3 }],
  [sheet(ROWS).replace('rope', 'rpoe'), { reason: 'unknown-card', nearest: 'rope', line: 3 }],
])('a fault in a sheet names its line and cause: %j', (text, fault) => {
  expect(() => parseCase(TABLE + text)).toThrow(expect.objectContaining(fault));
});
