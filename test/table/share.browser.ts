import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { formatCode, replayMatch } from '../../packages/core/src/index.js';
import {
  formatReplayLink,
  parseReplayLink,
} from '../../packages/elements/src/table/replay-link.js';
import '../../packages/elements/src/tools/replay/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import { drivers } from './games/index.js';
import { mount, until, type Page } from './page.js';

const address = location.href;
afterEach(() => history.replaceState(null, '', address));

async function linkOf(page: Page, name?: string) {
  await page.press(action('share'));
  if (name) await page.fill('.sheet input', name);
  return (page.need('.sheet textarea') as HTMLTextAreaElement).value;
}

const sceneOf = (page: Page) => [page.need('.ending').className, page.text('.ending')];

for (const { tag, game } of drivers) {
  describe(`the end of a game of <${tag}>`, () => {
    const record = playThrough(game, { players: 3, seed: 'table' }, ['casual']);
    const code = formatCode(record);
    const { winners } = replayMatch(record).outcome!;
    const ended = (players: string) => mount(tag, { code, players });

    it('celebrates with a person who won, and consoles one who did not', async () => {
      for (const seat of [0, 1, 2]) {
        const page = await ended(`${['casual', 'casual', 'casual'].with(seat, 'You')}`);
        expect(page.need('.ending').classList.contains('won')).to.equal(winners.includes(seat));
        expect(page.need('.ending').classList.contains('lost')).to.equal(!winners.includes(seat));
        await page.press(action('see-board'));
        expect(page.all('.ending')).to.eql([]);
        page.element.remove();
      }
    });

    it('is shared as a link, which the replay takes, and ends on the same scene', async () => {
      const page = await ended('Ada, Mum & Dad, casual');
      const scene = sceneOf(page);
      const link = await linkOf(page);
      await page.expectAccessible();

      const replay = await mount('game-replay');
      await replay.fill('textarea', ` ${link}\n`);
      replay.need('textarea').focus();
      await sendKeys({ press: 'Enter' });
      await until(() => replay.all('.seats').length);
      expect(replay.text('.seats b')).to.contain('Ada').and.contain('Mum & Dad');
      expect(replay.all('.ending')).to.eql([]);
      await replay.fill('[type=range]', `${record.moves.length}`);
      expect(sceneOf(replay)).to.eql(scene);
    });

    it('opens from its link over the reader’s own game, which is still there after', async () => {
      const sharer = await ended('You, casual, casual');
      const link = await linkOf(sharer, 'Zoë');
      sharer.element.remove();
      const page = await mount(tag, { players: 'Ben, Cy', seed: 'own' });
      location.hash = new URL(link).hash;
      await until(() => page.all('.review').length);
      expect(page.text('.seats b')).to.contain('Zoë');
      await page.press(action('close'));
      expect(page.text('.seats b')).to.contain('Ben');
      expect(location.hash).to.equal('');
    });

    it('says that a link is cut off, and loses no game by it', async () => {
      history.replaceState(null, '', `#${tag}=${code.slice(0, -9)}`);
      const page = await mount(tag, { players: 'Ben, Cy', seed: 'own' });
      expect(page.text('[part=error]')).to.contain('cut off');
      await page.press(action('back'));
      expect(page.text('.seats b')).to.contain('Ben');
    });
  });
}

describe('a link to a replay', () => {
  it('keeps any name, and ends in nothing that a chat would leave out', () => {
    for (const name of ['casual', 'Smith, J.', 'a=b&c#d', '100%', '<b>', 'سارة', '']) {
      const seats = [{ level: 'expert' as const }, name ? { name } : {}];
      const link = `https://example.com/post?id=1#clue-board=${formatReplayLink('DS1', seats)}`;
      expect(parseReplayLink(link)).to.eql({ code: 'DS1', seats });
      expect(link).to.match(/\w$/);
    }
  });

  it('may be the play page’s address, or a bare code', () => {
    const link = 'https://example.com/play.html?element=game-replay&code=DS1';
    expect([link, 'DS1'].map((each) => parseReplayLink(each).code)).to.eql(['DS1', 'DS1']);
  });
});
