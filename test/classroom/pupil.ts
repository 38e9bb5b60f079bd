// What a pupil does on the page, by pressing what they see.
import { assessNotes, ENVELOPE, parsePuzzleCode } from '../../packages/core/src/deduction/index.js';

export const press = (page, action) => page.locator(`[data-action="${action}"]`).first().click();

/** Waits for a puzzle that is not finished. */
export async function openPuzzle(page) {
  await page.locator('[data-action=answer]').waitFor();
  const code = await page.evaluate(
    () => document.querySelector('class-puzzle').work.attempt.puzzle.code,
  );
  return assessNotes(parsePuzzleCode(code));
}

export function square(page, { notes }, { card, holder }) {
  const column = [...notes.players.map(({ name }) => name), ENVELOPE].indexOf(holder);
  return page.locator(`[data-cell="${card} ${column}"]`);
}

export async function mark(page, puzzle, fact) {
  const button = square(page, puzzle, fact);
  while (!(await button.locator(fact.holds ? '.yes' : '.no').count())) await button.click();
}

export async function answer(page, cards) {
  await press(page, 'answer');
  for (const card of cards) await page.locator(`[data-card="${card}"]`).click();
  await press(page, 'submit');
}

/** Marks each step of the solution alone, except those of one rule, for which it takes the whole hint. */
export async function solve(page, helpedWith?) {
  const puzzle = await openPuzzle(page);
  for (const { rule, facts } of puzzle.verdict.steps) {
    const isBlank = async () => !(await square(page, puzzle, facts[0]).locator('.mark').count());
    // By the keyboard, as a quick second click on Hint is taken for a double one.
    while (rule === helpedWith && (await isBlank()))
      await page.locator('[data-action=hint]').press('Enter');
    for (const fact of facts) await mark(page, puzzle, fact);
  }
  await answer(page, puzzle.verdict.solution);
}

export async function guess(page) {
  await answer(page, (await openPuzzle(page)).verdict.solution);
}

export async function giveName(page, name) {
  await page.fill('[name=name]', name);
  await page.click('[name=begin]');
}
