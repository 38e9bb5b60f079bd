import { parseCase } from '@deerstalker/core';
import { expect, test } from 'vitest';
import { readNotes } from '../../packages/elements/src/clue-shared/notation.js';
import { formatLink, formatSave } from '../../packages/elements/src/tools/notebook/storage.js';
import { fuzz } from './fuzz.js';
import { longTexts, mutatedTexts, mutatedValues, WRONG_VALUES } from './inputs.js';

const core = new URL('../../packages/core/src/index.ts', import.meta.url);
const storage = new URL('../../packages/elements/src/tools/notebook/storage.ts', import.meta.url);
const TABLE = 'Players: Ann (me), Bob, Cat\n';
const HEADING = 'Asker,Suspect,Weapon,Room,Shown by\n';
const TEXTS = [
  `${TABLE}Face up: knife\n1. I suggested Plum, pipe, hall. Bob passed. Cat showed me the hall.`,
  `${TABLE}Bob has one of rope, study\nCat wrongly accused Plum, rope, hall`,
  `${TABLE}${HEADING}Ann,Plum,rope,hall,Cat\nBob,Green,gun,study,-`,
  'Tools: C++, R&D, "a, b"\nSums: 3/4, $5\nPlayers: Mum & Dad, José\nJosé asks C++, $5: nobody',
];
const OPENINGS = [
  '',
  'Players: ',
  'Players: Ann, ',
  `A: x, y\n${TABLE}Category B: `,
  `${TABLE}Bob has `,
];
const long = [...OPENINGS, TABLE + HEADING].flatMap((opening) => longTexts(opening, 40_000));
const notes = TEXTS.map((text) => readNotes(text));
const cases = mutatedValues(TEXTS.map(parseCase), 600);

test.each([
  ['parseCase', core, [...mutatedTexts(TEXTS, 3000), ...long, ...WRONG_VALUES]],
  ['formatCase', core, cases],
  ['findConflict', core, cases],
  ['deduce', core, cases],
  ['parseLink', storage, [...notes.map(formatLink), ...mutatedTexts(notes.map(formatLink), 500)]],
  [
    'parseSave',
    storage,
    mutatedTexts(
      notes.map((each) => formatSave(each)),
      1000,
    ),
  ],
])(
  '%s gives a result or its own error, within the limits',
  async (parser, module, inputs) => {
    const errors = ['NotationError', 'CaseError', 'Problem'];
    const { accepted, refused } = await fuzz({ module, parser, errors }, inputs);
    expect(Math.min(accepted, refused)).toBeGreaterThan(3);
  },
  120_000,
);
