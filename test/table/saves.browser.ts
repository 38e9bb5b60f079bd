import { expect } from '@open-wc/testing';
import { createMatch, formatCode } from '../../packages/core/src/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import { drivers } from './games/index.js';
import { bots, mount, mountPaused, people, saveFromAnotherTab, until, type Page } from './page.js';

const stored = () => Object.values<string>(localStorage);
const savedLengths = () =>
  stored()
    .map((text) => JSON.parse(text).record.moves.length)
    .sort();
/** The step at which the game on screen was last dealt, resumed or taken from another tab. */
const stepOf = (page: Page) => page.details('game-start').at(-1).view.step;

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
            await mountPaused(tag, { players: bots(3), code: formatCode(twin.record()), save })
          ).element.remove();
          const again = await mount(tag, { save, pace: 'instant' });
          await until(() => again.details('game-move').length);
          expect(again.details('game-start')[0].view.phase).to.equal(twin.phase);
          again.element.remove();
        }
        twin.play(twin.toMove, move);
      }
    });

    it('follows another tab on the same save', async () => {
      const [one, other] = [await mount(tag, attributes), await mount(tag, attributes)];
      await advance(one, 0, 5);
      await other.element.updateComplete;
      await advance(other, 5, 7);
      expect([stepOf(one), savedLengths()]).to.eql([7, [7]]);
    });

    it('does not go back when a stale tab saves an earlier moment', async () => {
      const page = await mount(tag, attributes);
      await advance(page, 0, 2);
      const [key, stale] = Object.entries<string>(localStorage)[0]!;
      await advance(page, 2, 5);
      saveFromAnotherTab(key, stale);
      expect([stepOf(page), savedLengths()]).to.eql([0, [5]]);
    });

    it('sets aside a game that another tab saved unseen, and offers it', async () => {
      const page = await mount(tag, attributes);
      await advance(page, 0, 2);
      const [key, text] = Object.entries<string>(localStorage)[0]!;
      const unseen = JSON.parse(text);
      unseen.record.moves = record.moves.slice(0, 7);
      localStorage.setItem(key, JSON.stringify(unseen));
      await advance(page, 2, 3);
      expect(savedLengths()).to.eql([3, 7]);
      for (const name of ['menu', 'new-game', 'resume']) await page.press(action(name));
      expect([stepOf(page), savedLengths()]).to.eql([7, [3, 7]]);
    });

    it('resumes each of two deals under one name, and piles up no keys', async () => {
      await advance(await mount(tag, attributes), 0, 4);
      for (let visits = 0; visits < 3; visits++) {
        expect(stepOf(await mount(tag, { ...attributes, seed: 'tuesday' }))).to.equal(0);
        expect(stepOf(await mount(tag, attributes))).to.equal(4);
      }
      expect(savedLengths()).to.eql([0, 4]);
    });

    it('starts over when the page changes the players, and keeps the old game', async () => {
      const page = await mount(tag, attributes);
      await advance(page, 0, 4);
      await page.set('players', 'Ada, Ben, Cy');
      expect(page.text('.seats')).to.contain('Ben');
      expect(savedLengths()).to.eql([0, 4]);
    });

    it('saves under a name that ends in half an emoji', async () => {
      await advance(await mount(tag, { ...attributes, save: 'a\ud83d' }), 0, 2);
      expect(stepOf(await mount(tag, { ...attributes, save: 'a\ud83d' }))).to.equal(2);
    });

    it('resumes a save that names no options, as format 1 allows', async () => {
      const page = await mount(tag, attributes);
      await advance(page, 0, 3);
      page.element.remove();
      const [key, text] = Object.entries<string>(localStorage)[0]!;
      const saved = JSON.parse(text);
      delete saved.origin.options;
      localStorage.setItem(key, JSON.stringify(saved));
      expect(stepOf(await mount(tag, attributes))).to.equal(3);
    });

    describe('with no `save`', () => {
      const plain = { players: people(3), seed: 'saves' };

      it('keeps each of two like games for the life of the tab', async () => {
        const [one, other] = [await mount(tag, plain), await mount(tag, plain)];
        await advance(one, 0, 4);
        await advance(other, 0, 2);
        for (const page of [one, other]) page.element.remove();
        expect([stepOf(await mount(tag, plain)), stepOf(await mount(tag, plain))]).to.eql([4, 2]);
        expect(stored()).to.eql([]);
      });

      it('starts over when an attribute changes, though it changes back', async () => {
        const page = await mount(tag, plain);
        await advance(page, 0, 4);
        for (const seed of ['other', 'saves']) await page.set('seed', seed);
        expect(stepOf(page)).to.equal(0);
      });

      it('keeps nothing with `no-save`', async () => {
        await advance(await mount(tag, { ...attributes, 'no-save': '' }), 0, 2);
        expect([localStorage.length, sessionStorage.length]).to.eql([0, 0]);
      });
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

describe('a saved game whose option is changed', () => {
  it('starts the new case, and goes back to the old one where it was', async () => {
    const page = await mount('baker-street-case', { players: bots(3), save: 'a', pace: 'instant' });
    await until(() => page.details('game-over').length);
    const finished = page.details('game-move').at(-1).view;
    await page.set('case', '3');
    expect(page.details('game-start').at(-1).view).to.include({ step: 0, case: 3 });
    page.element.removeAttribute('case');
    await page.element.updateComplete;
    expect(page.details('game-start').at(-1).view).to.eql(finished);
  });
});
