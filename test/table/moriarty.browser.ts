import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import {
  hintFor,
  isProtected,
  whyNotAttachable,
  moriarty,
  pieceInTurn,
  suitedBy,
  solvedPathsIn,
  TILES,
  tilesIn,
  unsolvedIn,
  weakLinks,
} from '../../packages/core/src/games/moriarty/index.js';
import type {
  MoriartyMove,
  MoriartyView,
  Tile,
} from '../../packages/core/src/games/moriarty/index.js';
import { createBot, createMatch, formatCode, replayMatch } from '../../packages/core/src/index.js';
import { ofType } from '../../packages/core/src/engine/index.js';
import { tileArt } from '../../packages/elements/src/games/moriarty/art/tiles.js';
import { moriartyWords } from '../../packages/elements/src/games/moriarty/words.js';
import { createTranslator } from '../../packages/elements/src/i18n/language.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import driver, { tile } from './games/moriarty.js';
import { mount, people, until } from './page.js';

const { tag, perform } = driver;

/** Opens the first position, in seeded games between bots, at which `find` finds something. */
async function openWhere<Found>(
  find: (view: MoriartyView, moves: MoriartyMove[]) => Found,
  phase = 'acting',
) {
  for (let seed = 0; seed < 200; seed++) {
    const match = createMatch(moriarty, { players: 3, seed });
    const bot = createBot(moriarty, { level: 'casual', seed });
    for (let seat = match.toMove; seat !== null; seat = match.toMove) {
      const [view, moves] = [match.view(seat), match.legalMoves(seat)];
      const found = view.phase === phase && find(view, moves);
      if (found) {
        const page = await mount(tag, {
          code: formatCode(match.record()),
          players: people(3),
          pace: 'instant',
        });
        if (page.all('.curtain').length) await page.press(action('lift-curtain'));
        return { page, match, seat, view, moves, found };
      }
      match.play(seat, bot.choose(view, moves));
    }
  }
  throw new Error(`No game came to ${find}`);
}

const attachments = (moves: MoriartyMove[], name?: Tile) =>
  ofType(moves, 'attach').filter((move) => !name || move.tile === name);
const tileOf = (each: HTMLElement) =>
  each.dataset.tile ?? each.closest<HTMLElement>('[data-marks]')!.dataset.marks;

describe('<moriarty-web>', () => {
  beforeEach(async () => {
    await setViewport({ width: 360, height: 700 });
    document.body.style.margin = '0';
  });

  it('gives every tile a picture of its own, but for the Informants, who are alike', () => {
    const named = (Object.keys(TILES) as Tile[]).filter((each) => !/^informant[2-4]/.test(each));
    expect(new Set(named.map((each) => JSON.stringify(tileArt(each)))).size).to.equal(named.length);
  });

  it('lights the tiles that fit, and offers every place and way round as a ghost', async () => {
    const { page, moves, found } = await openWhere((_, legal) =>
      attachments(legal).find(
        (move) =>
          !move.whole &&
          attachments(legal, move.tile).length > 3 &&
          attachments(legal, move.tile).every(({ whole }) => !whole),
      ),
    );
    expect(page.all('.lit').map(tileOf)).to.have.members([
      ...new Set(attachments(moves).map((move) => move.tile)),
    ]);
    await page.press(tile(found.tile));
    await page.expectAccessible();
    const offered = new Set<string | undefined>();
    for (let turns = 0; turns < 6; turns++) {
      for (const ghost of page.all('.ghost')) offered.add(ghost.dataset.ghost);
      if (page.all(action('turn')).length) await page.press(action('turn'));
    }
    expect([...offered]).to.have.members(
      attachments(moves, found.tile).map(({ onto, edge }) => `${onto} ${edge} false`),
    );
  });

  for (const [misfit, reason] of [
    ['borders', 'No border of'],
    ['space', 'no room for'],
    ['standing', 'You stand on'],
  ]) {
    it(`says why a tile fits nowhere: ${misfit}`, async () => {
      const { page, found } = await openWhere((view, moves) =>
        tilesIn(view.web).find(
          (each) => !attachments(moves, each).length && whyNotAttachable(view, each) === misfit,
        ),
      );
      await page.press(tile(found));
      expect(page.all('.ghost')).to.eql([]);
      expect(page.text('.prompt')).to.contain(reason);
    });
  }

  it('says which Crimes a drawn tile fits, before one is kept', async () => {
    const { page, view, found } = await openWhere(
      ({ web, drawn }) =>
        drawn.find((each) => TILES[each].kind === 'witness' && suitedBy(web, each).length),
      'keeping',
    );
    const fitting = unsolvedIn(view.web).filter((crime) =>
      TILES[found].borders.includes(TILES[crime].borders[0]!),
    );
    const note = page.text(`${action(`keep-${found}`)} small`).toLowerCase();
    expect(note).to.equal(`fits ${fitting.join(' and ')}`);
  });

  it('takes an attachment back, but never the draw', async () => {
    const { page, match, view, found } = await openWhere(
      ({ log }, moves) => log.at(-1)?.type === 'keep' && attachments(moves)[0],
    );
    const web = () => page.details('game-move').at(-1).view.web;
    await perform(found, page.press, match as never);
    expect(web()).to.not.eql(view.web);
    await page.press(action('takeBack'));
    expect(web()).to.eql(view.web);
    expect(page.all(action('takeBack'))).to.eql([]);
  });

  it('proposes a whole turn, says why, and plays it at one press', async () => {
    const { page, match, seat, view, moves } = await openWhere((seen, legal) =>
      hintFor(seen, legal).aims.some(({ type }) => type === 'solve'),
    );
    await page.press(action('hint'));
    expect(page.text('.hint')).to.match(/Attach .+ That solves the /);
    await page.expectAccessible();
    await page.press(action('follow'));
    for (const move of hintFor(view, moves).moves) match.play(seat, move);
    expect(page.details('game-move').at(-1).view).to.eql(match.view('spectator'));
  });

  it('shows the cards to come, the threads, the protected tiles and the weak links', async () => {
    const guarded = (view: MoriartyView) =>
      tilesIn(view.web).filter((each) => each !== 'moriarty' && isProtected(view, each));
    const { page, view } = await openWhere(
      (seen) => weakLinks(seen).length && guarded(seen).length && !seen.pending,
    );
    expect(page.text('.stakes b')).to.contain(`draws ${unsolvedIn(view.web).length} card`);
    expect(page.all('.thread')).to.have.length(solvedPathsIn(view.web).length);
    expect(page.all('.shield').map(tileOf)).to.have.members(guarded(view));
    expect(page.all('.weak').map(tileOf)).to.have.members(weakLinks(view));
    expect(page.need(tile(weakLinks(view)[0]!)).ariaLabel).to.contain('depends on it');
  });

  it('shows what Mycroft foresees without a press, even on a phone', async () => {
    const { page } = await openWhere(() => true);
    expect(page.all('.foreseen')).to.eql([]);
    const his = await mount(tag, { players: 'You', characters: 'mycroft', seed: 'a' });
    expect(his.text('.foreseen')).to.contain('He will play');
  });

  for (const characters of ['holmes', 'adler', 'mycroft', 'hudson']) {
    it(`shows no power’s secret behind the curtain: ${characters}`, async () => {
      const page = await mount(tag, { players: people(3), characters, seed: 'a' });
      expect(page.all('.curtain')).to.have.length(1);
      expect(page.all('.foreseen')).to.eql([]);
    });
  }

  it('fits every tile on the wall, with the tray and the actions on the same screen', async () => {
    const { page } = await openWhere(({ web }) => tilesIn(web).length > 18);
    for (const animation of page.root.getAnimations()) animation.finish();
    const wall = page.need('.wall').getBoundingClientRect();
    for (const each of page.all('.wall .tile > .turned > .blank')) {
      const { x, y, width, height } = each.getBoundingClientRect();
      expect(x + width / 2).to.be.within(wall.left + 8, wall.right - 8);
      expect(y + height / 2).to.be.within(wall.top + 8, wall.bottom - 8);
    }
    expect(page.need('.actions').getBoundingClientRect().bottom - wall.top).to.be.below(600);
  });

  it('zooms in on the piece in turn, and leaves the page free to scroll', async () => {
    const { page, view } = await openWhere(({ web }) => tilesIn(web).length > 14);
    const wall = page.need('.wall');
    const height = page.element.offsetHeight;
    expect(wall.scrollHeight).to.be.at.most(wall.clientHeight + 1);
    await page.press(action('zoom-in'));
    await page.press(action('zoom-in'));
    await until(() => wall.scrollLeft + wall.scrollTop > 0);
    expect(wall.scrollWidth).to.be.above(2 * wall.clientWidth);
    const [own, box] = [page.need(tile(pieceInTurn(view).tile)), wall].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(own!.x + own!.width / 2).to.be.within(box!.left, box!.right);
    expect(page.element.offsetHeight).to.equal(height);
    for (const each of [wall, page.need('.wall > svg')]) {
      expect(getComputedStyle(each)).to.include({ overscrollBehaviorY: 'auto' });
      expect(getComputedStyle(each).touchAction).to.be.oneOf(['auto', 'manipulation']);
      expect(
        each.dispatchEvent(new WheelEvent('wheel', { bubbles: true, cancelable: true })),
      ).to.equal(true);
    }
    await page.expectAccessible();
  });
});

describe('a lost game', () => {
  it('says "never solved" only of Crimes that never were', async () => {
    for (let seed = 0; ; seed++) {
      const record = playThrough(moriarty, { players: 3, seed }, ['casual']);
      const { web, log } = replayMatch(record).view(0) as MoriartyView;
      const solved = ofType(log, 'solved').map((entry) => entry.tile);
      const cutOff = unsolvedIn(web).filter((crime) => solved.includes(crime));
      if (!cutOff.length || cutOff.length === unsolvedIn(web).length) continue;
      const page = await mount(tag, { code: formatCode(record) });
      const lines = page.text('p').split(' | ');
      const named = (start: string) =>
        unsolvedIn(web).filter((crime) =>
          lines
            .find((line) => line.startsWith(start))!
            .includes(createTranslator('en', { moriarty: moriartyWords })(crime)),
        );
      expect(named('Solved, until')).to.eql(cutOff);
      expect(named('Never solved')).to.eql(
        unsolvedIn(web).filter((crime) => !cutOff.includes(crime)),
      );
      return;
    }
  });
});
