import fc from 'fast-check';
import { expect, test } from 'vitest';
import { derivePalette, type Tokens } from '../../packages/elements/src/base/palette.js';

type Colour = readonly number[];

/** WCAG's formula, written apart from the code under test, on the colours as they are rounded. */
function contrast(...pair: Colour[]): number {
  const linear = (value: number) => {
    const rounded = Math.round(value * 255) / 255;
    return rounded <= 0.04045 ? rounded / 12.92 : ((rounded + 0.055) / 1.055) ** 2.4;
  };
  const [dark, light] = pair
    .map(([r, g, b]) => 0.2126 * linear(r!) + 0.7152 * linear(g!) + 0.0722 * linear(b!) + 0.05)
    .sort();
  return light! / dark!;
}

const SURFACES = ['paper', 'panel', 'wash'];
const CLOTH = ['table', 'table-panel', 'table-wash'];
const READ_ON = {
  ink: SURFACES,
  muted: SURFACES,
  brass: SURFACES,
  good: SURFACES,
  'accent-text': SURFACES,
  'on-accent': ['accent'],
  'on-table': CLOTH,
  'table-muted': CLOTH,
  'table-brass': CLOTH,
  'card-accent': ['highlight'],
};

const colour = fc.array(
  fc.integer({ min: 0, max: 255 }).map((value) => value / 255),
  { minLength: 3, maxLength: 3 },
);

test.each([
  ['paper', 'accent'],
  ['paper', 'ink'],
  ['panel', 'accent'],
  ['ink', 'accent'],
  ['table', 'accent'],
])('any %s and %s give text a contrast of 4.5 on each of its surfaces', (first, second) => {
  fc.assert(
    fc.property(colour, colour, fc.boolean(), (one, other, isDark) => {
      const given: Tokens = { [first]: one, [second]: other };
      // A page's own ink is never changed, so it must be readable to begin with.
      fc.pre(!given.ink || !given.paper || contrast(given.ink, given.paper) >= 4.5);
      const { colours } = derivePalette(given, isDark);
      expect(colours).toMatchObject(given);
      const faint = Object.entries(READ_ON).flatMap(([text, surfaces]) =>
        surfaces
          .filter((surface) => contrast(colours[text]!, colours[surface]!) < 4.5)
          .map((surface) => `${text} on ${surface}`),
      );
      expect(faint).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('no token derives nothing, and one accent only the text on it', () => {
  expect(derivePalette({}, false)).toEqual({ colours: {} });
  expect(derivePalette({ accent: [1, 0.9, 0] }, false)).toEqual({
    colours: { 'on-accent': [0, 0, 0] },
  });
});
