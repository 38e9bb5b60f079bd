import type { Page } from '../table/page.js';

export const tag = 'deduction-puzzle';
export const action = (name: string) => `[data-action=${name}]`;
export const PANEL = '[part=prompt]';

/** Holmes has Ada and the garden, and Watson has Cy. The attic and the library may be swapped. */
export const WRITTEN = `Who: Ada, Ben, Cy
Where: library, garden, attic, cellar
Players: Holmes (2), Watson (2), Adler (1)
Holmes has Ada, garden.
Holmes asked about Cy and the garden. Watson showed a card.
Holmes asked about Ben and the cellar. Nobody showed.`;
export const [HOLMES, WATSON, ADLER, ENVELOPE] = [0, 1, 2, 3];

export async function mark(page: Page, card: string, column: number, as: 'no' | 'yes') {
  for (let presses = as === 'no' ? 1 : 2; presses--;)
    await page.press(`[data-cell="${card} ${column}"]`);
}

export async function answer(page: Page, cards: readonly string[]) {
  await page.press(action('answer'));
  for (const card of cards) await page.press(`[data-card="${card}"]`);
  await page.press(action('submit'));
}

export const markCount = (page: Page) => page.all('.grid .mark').length;
