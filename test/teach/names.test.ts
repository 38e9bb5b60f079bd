import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidyName } from '../../packages/core/src/deduction/deck/columns.js';
import { formatDeckLine } from '../../packages/core/src/deduction/index.js';
import { readDeck } from '../../packages/elements/src/clue-shared/decks.js';
import { newPage, teach } from './teacher.js';
import { publish } from './test-lms.js';

const PIECES = [
  ...',;:\\"\'&%+#$/|=<>{}“”‘’«–—é李😀',
  ...['<p>', '<br>', '</script>', '&amp;', '\\u2019', '%20', '$&', '{name}', 'a b', '__proto__'],
];

/** Names as a table gives them: with no odd spaces, and no two alike. */
const namesOf = (count, unit) =>
  fc.uniqueArray(fc.string({ unit, minLength: 1, maxLength: 4 }).map(tidyName).filter(Boolean), {
    minLength: count,
    maxLength: count,
    selector: (name) => name.toLowerCase(),
  });
const awkward = fc.constantFrom(...PIECES);
const deckOf = ([one, other, ...cards]) => ({ [one]: cards.slice(0, 2), [other]: cards.slice(2) });

test('any names survive a deck line in an element’s attribute', () => {
  const unit = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
  fc.assert(
    fc.property(namesOf(6, unit).map(deckOf), (deck) => {
      const element = { deck: formatDeckLine(deck), getAttributeNames: () => ['deck'] };
      expect(readDeck(element)).toEqual(deck);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

async function expectCards(page, cards) {
  const headings = page.locator('.grid tbody th[scope=row]');
  await headings.first().waitFor();
  const shown = (await headings.allTextContents()).map((text) => text.trim());
  expect(shown.sort()).toEqual(cards.toSorted());
}

// A level 1 puzzle uses every card of so small a deck.
test.each([
  [['<p>', '<br>', '<p>x', '<br/>', '</p>', '<BR>', 'R&D']],
  ...fc.sample(namesOf(7, awkward), { seed: 1, numRuns: 2 }).map((names) => [names]),
])('the names %j survive links and packages', async (names) => {
  const form = { deck: 'own', cells: formatDeckLine(deckOf(names)), count: '1', puzzles: '1' };
  const page = await teach(form);
  await page.click('[name=make]');
  const pupil = await newPage();
  for (const name of ['Open the puzzle', 'Open the notebook']) {
    await pupil.goto(await page.getByRole('link', { name }).evaluate(({ href }) => href));
    if (name.endsWith('notebook'))
      for (const action of ['onlooker', 'begin']) await pupil.click(`[data-action=${action}]`);
    await expectCards(pupil, names.slice(2));
  }
  for (const personal of [false, true]) {
    const { course } = await (await publish({ ...form, personal })).launch();
    await expectCards(course, names.slice(2));
  }
});
