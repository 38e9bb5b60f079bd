import { expect } from '@open-wc/testing';
import { createMatch, formatCode } from '../../packages/core/src/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import { drivers } from './games/index.js';
import { bots, mount, people, until, type Page } from './page.js';

const stored = () => Object.values<string>(localStorage);
const savedLengths = () =>
  stored()
    .map((text) => JSON.parse(text).record.moves.length)
    .sort();

for (const { tag, game, perform } of drivers) {
  describe(`saves of <${tag}>`, () => {
    const record = playThrough(game, { players: 3, seed: 'saves' }, ['casual']);
    const attributes = { players: people(3), seed: 'saves', save: 'post' };

    async function advance(page: Page, from: number, to: number) {
      const twin = createMatch(game, record.setup);
      for (const [step, move] of record.moves.slice(0, to).entries()) {
        if (step >= from) {
          if (page.all('.curtain').length) await page.press(action('lift-curtain'));
          await perform(move as never, page.press, twin as never);
        }
        twin.play(twin.toMove, move);
      }
    }

    it('resumes after the last move, with the same seats', async () => {
      await advance(await mount(tag, attributes), 0, 6);
      const again = await mount(tag, { save: 'post' });
      expect(again.details('game-start')[0].view.step).to.equal(6);
      expect(again.text('.seats')).to.contain('Seat 3');
      expect(stored()).to.have.length(1);
    });

    it('resumes a bot’s turn in every phase', async () => {
      const twin = createMatch(game, record.setup);
      const resumed = new Set<string>();
      for (const move of record.moves) {
        if (!resumed.has(twin.phase)) {
          resumed.add(twin.phase);
          const save = twin.phase;
          (
            await mount(tag, { players: bots(3), code: formatCode(twin.record()), save })
          ).element.remove();
          const again = await mount(tag, { save, pace: 'instant' });
          await until(() => again.details('game-move').length);
          expect(again.details('game-start')[0].view.phase).to.equal(twin.phase);
          again.element.remove();
        }
        twin.play(twin.toMove, move);
      }
    });

    it('loses neither game when two tabs share a save', async () => {
      const [one, other] = [await mount(tag, attributes), await mount(tag, attributes)];
      await advance(one, 0, 5);
      await advance(other, 0, 2);
      await advance(one, 5, 7);
      await advance(other, 2, 3);
      expect(savedLengths()).to.eql([3, 7]);

      const third = await mount(tag, attributes);
      await third.press(action('menu'));
      await third.press(action('new-game'));
      await third.press(action('resume'));
      expect(third.details('game-start').map(({ view }) => view.step)).to.eql([3, 7]);
      expect(savedLengths()).to.eql([3, 7]);
    });

    it('deals afresh when the page asks for another seed, and keeps the old game', async () => {
      await advance(await mount(tag, attributes), 0, 4);
      await mount(tag, { ...attributes, seed: 'tuesday' });
      expect(savedLengths()).to.eql([0, 4]);
    });

    const damages: [string, (text: string) => string, string][] = [
      ['is cut short', (text) => text.slice(0, -20), 'is damaged'],
      ['is not a save', () => 'null', 'is damaged'],
      [
        'has an impossible move',
        (text) => text.replace('"moves":[', '"moves":[{"type":"fly"},'),
        'at move 1',
      ],
      [
        'is from a later version',
        (text) => text.replace('"format":1', '"format":2'),
        'newer version',
      ],
    ];
    for (const [what, damage, cause] of damages) {
      it(`keeps a save that ${what}, through a new game`, async () => {
        await advance(await mount(tag, attributes), 0, 2);
        const key = localStorage.key(0)!;
        const damaged = damage(localStorage.getItem(key)!);
        localStorage.setItem(key, damaged);
        const page = await mount(tag, attributes);
        expect(page.text('[part=error]')).to.contain(cause);
        await page.press(action('new-game'));
        await page.press(action('start'));
        expect(stored()).to.have.length(2).and.to.contain(damaged);
      });
    }

    it('plays on when storage is full, says so once, and offers a code', async () => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
      try {
        const page = await mount(tag, attributes);
        await page.press(`.notice ${action('code')}`);
        expect((page.need('textarea') as HTMLTextAreaElement).value).to.match(/^DS/);
        await page.press(action('close'));
        await advance(page, 0, 3);
        expect(page.details('game-move')).to.have.length(3);
        expect(page.all('.notice')).to.eql([]);
      } finally {
        Storage.prototype.setItem = setItem;
      }
    });
  });
}
