import { expect } from '@open-wc/testing';
import { createMatch } from '../../packages/core/src/index.js';
import type { ModelPath } from '../model/paths.js';
import { action, type Driver } from './driver.js';
import { mount, people, until, type Page } from './page.js';

/** Plays a path with a person in every seat, beside a twin match that says what must be on screen. */
export async function walk(
  { game, tag, attributes, perform, hasOpenMoves }: Driver,
  { setup, moves, phases }: ModelPath,
  {
    theme = 'light',
    byKeys = false,
    look,
  }: { theme?: string; byKeys?: boolean; look?: (page: Page, next?: string) => unknown },
) {
  const page = await mount(tag, {
    ...attributes(setup as never),
    players: people(setup.players),
    seed: setup.seed,
    pace: 'instant',
    // Several paths share a deal, and none may resume the one before.
    'no-save': '',
    theme,
  });
  const twin = createMatch(game, setup);
  const press = async (selector: string) => {
    await look?.(page, selector);
    await (byKeys ? page.pressByKeys(selector) : page.press(selector));
  };
  for (const [step, move] of moves.entries()) {
    if (page.all('.curtain').length) {
      await press(action('lift-curtain'));
      await until(() => !page.root.querySelector('.curtain'));
    }
    const madeForYou =
      (hasOpenMoves || setup.players === 1) && twin.legalMoves(twin.toMove).length === 1;
    if (!madeForYou) {
      expect(page.need('.table').dataset.phase).to.equal(phases[step]);
      await perform(move as never, press, twin as never);
    }
    await until(() => page.details('game-move')[step]);
    twin.play(twin.toMove, move);
    expect(page.details('game-move')[step]?.view, `move ${step}`).to.eql(twin.view('spectator'));
    await page.element.updateComplete;
  }
  await look?.(page);
  const { outcome } = twin;
  expect(page.details('game-over')).to.eql(outcome ? [{ outcome, record: twin.record() }] : []);
  expect(page.all('[part=ending]').length).to.equal(outcome ? 1 : 0);
  page.element.remove();
}
