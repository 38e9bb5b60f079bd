import { LocalSession } from '@deerstalker/core/session';
import { aTimeout, expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { createMatch } from '../../packages/core/src/index.js';
import { coveringPaths, type ModelPath } from '../model/paths.js';
import { action } from './driver.js';
import { drivers } from './games/index.js';
import { jsonTagOf } from './json-session.js';
import { bots, isFirefox, mount, people, until, type Page } from './page.js';
import { audit, walk } from './walk.js';

for (const driver of drivers) {
  describe(`<${driver.tag}> along the statechart's paths`, () => {
    const paths = coveringPaths(driver.game);

    for (const [width, theme] of [
      [320, 'light'],
      [1100, 'dark'],
    ] as const) {
      // The wide run doubles as the proof that an element needs nothing but a session's JSON.
      const remote = width > 1000;
      // That holds in any browser, so the slower one is spared it.
      if (remote && isFirefox) continue;
      const tag = remote ? jsonTagOf(driver.tag) : driver.tag;
      const audited = new Set<string>();
      const heights = new Set<number>();
      const look = async (page: Page) => {
        const { phase } = page.root.querySelector<HTMLElement>('.table')!.dataset;
        const moment = `${phase} ${page.all('.curtain, .overlay, .sheet').map((each) => each.className)}`;
        if (audited.has(moment)) return;
        audited.add(moment);
        await audit(page);
        heights.add(page.element.offsetHeight);
        expect([...heights], `the height in ${moment}`).to.have.length(1);
        const spilling = page
          .all('.frame, .overlay, .actions, .sheet')
          .filter((each) => each.scrollWidth > each.clientWidth + 1);
        expect(
          spilling.map((each) => each.className),
          `sideways scroll in ${moment}`,
        ).to.eql([]);
      };

      for (const path of paths) {
        it(`at ${width} px, ${theme}${remote ? ', through delayed JSON' : ''}, axe clean and of one height: ${path.name}`, async () => {
          await setViewport({ width, height: 1000 });
          document.body.style.margin = '0';
          await walk({ ...driver, tag }, path, { theme, look });
        });
      }
    }

    it('sends one move for two presses that come before the answer', async () => {
      const [{ setup, moves }] = paths.filter(({ setup }) => setup.players > 1) as [ModelPath];
      const page = await mount(jsonTagOf(driver.tag), {
        ...driver.attributes(setup as never),
        players: people(setup.players),
        seed: setup.seed,
      });
      await page.press(action('lift-curtain'));
      await until(() => !page.root.querySelector('.curtain'));
      const { play } = LocalSession.prototype;
      let sent = 0;
      LocalSession.prototype.play = function (move) {
        sent++;
        return play.call(this, move);
      };
      try {
        let last: HTMLElement | undefined;
        const press = (selector: string) => ((last = page.need(selector)), page.press(selector));
        await driver.perform(moves[0] as never, press, createMatch(driver.game, setup) as never);
        last!.dispatchEvent(new MouseEvent('click', { bubbles: true }));
        await until(() => page.details('game-move').length);
        await aTimeout(30);
        expect(sent).to.equal(1);
      } finally {
        LocalSession.prototype.play = play;
      }
    });

    it('shows bots’ moves through delayed JSON', async () => {
      const page = await mount(jsonTagOf(driver.tag), {
        players: bots(3),
        seed: 'far',
        pace: 'instant',
      });
      await until(() => page.details('game-move').length > 5);
      const steps = page.details('game-move').map(({ view }) => view.step);
      expect(steps).to.eql(steps.map((_, index) => index + 1));
    });

    it('is played to an end by keyboard alone, and never loses focus', async () => {
      const ended = paths.filter(
        ({ phases }) => driver.game.machine.states[phases.at(-1)!]?.type === 'final',
      );
      const variety = ({ moves }: ModelPath) =>
        new Set(moves.map((move) => move.type)).size - moves.length / 40;
      const [richest] = ended.sort((one, other) => variety(other) - variety(one));
      await walk(driver, richest!, { byKeys: true });
    });
  });
}
