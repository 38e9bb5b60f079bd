import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { clue, formatCode, replayMatch } from '../../packages/core/src/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import './games/index.js';
import { mount } from './page.js';

const whole = playThrough(clue, { players: 3, seed: 'shared' }, ['casual']);
const upTo = (step: number) => ({ ...whole, moves: whole.moves.slice(0, step) });
const beforeEnd = whole.moves.findIndex(
  (move, step) => move.type === 'endTurn' && replayMatch(upTo(step)).toMove === 0,
);

async function aboutToEnd(players: string) {
  const page = await mount('clue-board', { code: formatCode(upTo(beforeEnd)), players });
  await page.press(action('lift-curtain'));
  return page;
}

describe('a screen that two people share', () => {
  beforeEach(() => setViewport({ width: 1100, height: 900 }));

  it('shows neither hand nor notes while a bot moves between them', async () => {
    const page = await aboutToEnd('Ada, casual, Ben');
    const secrets = () => [page.all('.hand svg').length > 0, page.all('[data-cell]').length > 0];
    expect(secrets()).to.eql([true, true]);
    await page.press(action('endTurn'));
    await page.element.updateComplete;
    expect(secrets()).to.eql([false, false]);
    expect(page.text('.covered')).to.contain('only while they have the screen');
  });

  for (const pointer of ['mouse', 'touch'] as const) {
    it(`keeps the curtain down under a second press by ${pointer}`, async () => {
      const page = await aboutToEnd('Ada, Ben, casual');
      await page.pressTwice(pointer, action('endTurn'), action('lift-curtain'));
      expect(page.text('.curtain')).to.contain('I am Ben');
    });
  }
});
