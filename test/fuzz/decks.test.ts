import { expect, test } from 'vitest';
import { fuzz } from './fuzz.js';
import { longTexts, mutatedTexts, mutatedValues, WRONG_VALUES } from './inputs.js';

const module = new URL('../../packages/core/src/deduction/index.ts', import.meta.url);
const LINE = 'Who: Ann, O\\u2019Neil, \\<p\\>; Where: hall\\, east, yard';
const TABLES = [
  'Our deck\n\n#,Who,Where\n1,Ann,hall\n2,"Li, Jo",yard\n3,,shed',
  'Year 7;Autumn;Room 4\r\nPet;Food;Home\r\nCat;Pie;Barn\r\nDog;Jam;Den',
  'Who\tAnn\tBob\tCy\nWhere\thall\tyard',
  'Category,Card\nPet,cat\nPet,dog\nFood,pie\nFood,jam',
  '| Who | Where |\n| - | - |\n| Ann | hall |\n| Bob | yard |',
  LINE,
];
const texts = mutatedTexts(TABLES, 3000);
const long = ['', 'a:', 'A,B\n'].flatMap((opening) => longTexts(opening, 100_000));
const bytes = ['utf8', 'latin1', 'utf16le'].flatMap((encoding) =>
  texts.slice(0, 500).map((text) => Uint8Array.from(Buffer.from(text, encoding))),
);

test.each([
  ['parseDeck', [...texts, ...long, ...bytes, ...WRONG_VALUES]],
  ['parseDeckLine', [...mutatedTexts([LINE], 2000), ...long]],
  ['checkDeck', mutatedValues([{ Who: ['Ann', 'Bob'], Where: ['hall', 'yard'] }], 1000)],
])(
  '%s gives a deck or its own error, within the limits',
  async (parser, inputs) => {
    const errors = ['DeckError', 'SetupError'];
    const { accepted, refused } = await fuzz({ module, parser, errors }, inputs);
    expect(Math.min(accepted, refused)).toBeGreaterThan(50);
  },
  120_000,
);
