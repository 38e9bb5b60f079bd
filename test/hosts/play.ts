import { expect } from 'vitest';
import { createMatch, formatCode } from '../../packages/core/src/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from '../table/driver.js';
import { drivers } from '../table/games/index.js';
import { use } from './host.js';

const SETUP = { players: 3, seed: 'host-page' };
/** Enough that every game has a press on its board. */
const MOVES = 3;

const played = drivers.map((driver) => ({
  ...driver,
  record: playThrough(driver.game, SETUP, ['casual']),
}));
const gameOf = ({ tag }) => played.find((each) => each.tag === tag)!;

/** The attributes that `play` needs. */
export const playable = ({ isGame }) =>
  isGame ? { players: 'Ann, Bob, Cat', seed: SETUP.seed, pace: 'instant' } : {};

/** The code of a game that is half played. */
export function codeOf(sample) {
  const { record } = gameOf(sample);
  const step = record.moves.length >> 1;
  return { code: formatCode({ ...record, moves: record.moves.slice(0, step) }), step };
}

/** Uses an element with a real pointer. In a game, the first moves must each land as they were meant. */
export async function play(place, sample) {
  const element = await use(place, sample);
  if (!sample.isGame) return element;
  const { game, perform, record } = gameOf(sample);
  const twin = createMatch(game, SETUP);
  const press = (selector: string) => element.locator(selector).first().click();
  await element.evaluate((table) =>
    table.addEventListener('game-move', ({ detail }) => (window.seen = detail.view)),
  );
  for (const move of record.moves.slice(0, MOVES)) {
    if (await element.locator('[part=curtain]').count()) await press(action('lift-curtain'));
    await perform(move as never, press, twin as never);
    twin.play(twin.toMove, move);
    await element.evaluate((table) => table.updateComplete);
    expect(await element.evaluate(() => window.seen)).toEqual(twin.view('spectator'));
  }
  return element;
}

const TOOL_STEPS = {
  'clue-notebook': [action('edit 1'), action('delete')],
  'deduction-puzzle': [action('hint')],
  'game-replay': [action('next')],
};

/** Changes what the element shows, as a reader would. */
export async function advance(place, sample) {
  if (sample.isGame) return play(place, sample);
  const element = place.locator(sample.tag);
  for (const selector of TOOL_STEPS[sample.tag]) await element.locator(selector).first().click();
  return element;
}

/** The markup that is drawn, without Lit's comments, which differ from page to page. */
export const lookOf = (element) =>
  element
    .locator('[part=frame]')
    .evaluate((frame) => [frame.innerHTML.replace(/<!--.*?-->/g, ''), frame.offsetHeight]);
