import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { formatCode, parseCode, replayMatch } from '../../packages/core/src/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import { drivers } from './games/index.js';
import { bots, mount, mountPaused, people, until } from './page.js';

for (const { tag, game } of drivers) {
  describe(`the table of <${tag}>`, () => {
    const record = playThrough(game, { players: 3, seed: 'table' }, ['casual']);
    const codeAt = (step: number) => formatCode({ ...record, moves: record.moves.slice(0, step) });

    it('starts a game against bots with one press, and takes no focus before', async () => {
      const page = await mount(tag);
      expect(page.details('game-start')).to.eql([]);
      expect(page.root.activeElement).to.equal(null);
      await page.expectAccessible();
      const height = page.element.offsetHeight;
      await page.press(action('start'));
      expect(page.details('game-start')).to.have.length(1);
      expect(page.text('.seats b')).to.contain('You');
      expect(page.element.offsetHeight).to.equal(height);
    });

    it('says how hard the table is, at every size, and follows a change of it', async () => {
      const page = await mount(tag);
      await page.press('summary');
      const lines = [page.text('.hardness')];
      if (!/Easy/.test(lines[0])) await page.fill('.seat-row:nth-child(2) select', 'expert');
      for (lines.push(page.text('.hardness')); page.all(action('add-seat')).length;) {
        await page.press(action('add-seat'));
        lines.push(page.text('.hardness'));
      }
      for (const line of lines)
        expect(line).to.match(/^(Easy|Medium|Hard|Very hard)\. .* [1-9]\d*%/);
      expect(lines.at(-1)).not.to.equal(lines[0]);
    });

    it('seats the people named on the start screen', async () => {
      const page = await mount(tag);
      await page.press('summary');
      await page.fill('.seat-row:nth-child(2) select', 'person');
      await page.fill('.seat-row:nth-child(2) input', 'Zoë');
      await page.expectAccessible();
      await page.press(action('start'));
      expect(page.text('.seats b')).to.contain('Zoë');
    });

    it('plays itself with bots alone, and its events hold only what a spectator knows', async () => {
      const page = await mount(tag, { players: bots(3), seed: 'sealed-seed', pace: 'instant' });
      await until(() => page.details('game-over').length);
      const [{ outcome, record: played }] = page.details('game-over');
      expect(replayMatch(played).outcome).to.eql(outcome);
      const moves = page.details('game-move');
      expect(moves).to.have.length(played.moves.length);
      const half = Math.floor(moves.length / 2);
      const before = replayMatch({ ...played, moves: played.moves.slice(0, half) });
      const seat = before.toMove;
      before.play(seat, played.moves[half]);
      const move = game.tableRules.publicMove(played.moves[half]);
      expect(moves[half]).to.eql({ seat, move, view: before.view('spectator') });
      expect(JSON.stringify(page.details('game-start'))).to.not.contain('sealed-seed');
    });

    it('stops when it leaves the page, and goes on when it is back', async () => {
      const page = await mount(tag, { players: bots(3), code: codeAt(0), pace: 'instant' });
      const holder = page.element.parentElement!;
      let moves = 0;
      page.element.addEventListener('game-move', () => ++moves === 2 && page.element.remove());
      await until(() => moves);
      await aTimeout(150);
      expect(moves).to.equal(2);
      holder.append(page.element);
      await until(() => moves > 2);
    });

    it('draws a curtain before each person, with the spectator’s view behind it', async () => {
      const position = { code: codeAt(8) };
      const page = await mount(tag, { players: people(3), ...position });
      const watched = await mountPaused(tag, { players: bots(3), ...position });
      expect(page.text('.curtain')).to.contain(
        `Seat ${page.details('game-start')[0].view.toMove + 1}`,
      );
      expect(page.all('.actions button')).to.eql([]);
      expect(page.all('.hand svg').length).to.equal(watched.all('.hand svg').length);
      await page.press(action('lift-curtain'));
      expect(page.all('.curtain')).to.eql([]);
    });

    it('gives the game as a code, and the rules, with focus returned on Escape', async () => {
      const page = await mount(tag, { players: people(3), code: codeAt(9) });
      await page.pressByKeys(action('rules'));
      expect(page.all('[role=dialog] h3').length).to.be.above(2);
      await page.expectAccessible();
      await sendKeys({ press: 'Escape' });
      expect(page.root.activeElement).to.equal(page.need(action('rules')));
      await page.press(action('menu'));
      await page.expectAccessible();
      await page.press(action('code'));
      const code = (page.need('textarea') as HTMLTextAreaElement).value;
      expect(parseCode(code).moves).to.eql(record.moves.slice(0, 9));
    });

    it('opens a code pasted on the start screen', async () => {
      const page = await mount(tag);
      await page.press('details + details summary');
      await page.fill('details + details input', codeAt(7).slice(0, -9));
      await page.press(action('open-code'));
      expect(page.text('[role=alert]')).to.contain('cut off');
      await page.fill('details + details input', codeAt(7));
      await page.press(action('open-code'));
      expect(page.details('game-start')[0].view.step).to.equal(7);
    });

    it('ends with a review of every move, and a new deal', async () => {
      const page = await mount(tag, { players: people(3), code: formatCode(record) });
      await page.press(action('review'));
      await page.fill('[type=range]', '12');
      await page.press(action('previous'));
      expect(page.text('.prompt')).to.contain(`Move 11 of ${record.moves.length}`);
      const eleventh = replayMatch({ ...record, moves: record.moves.slice(0, 11) });
      expect(page.need('.table').dataset.phase).to.equal(eleventh.phase);
      await page.expectAccessible();
      await page.press(action('close'));
      await page.press(action('play-again'));
      expect(page.details('game-start').map(({ view }) => view.step)).to.eql([
        record.moves.length,
        0,
      ]);
    });

    it('shows a name in any script as text', async () => {
      const names = ['<img src=x onerror=alert(1)>', '李明', 'سارة'];
      const page = await mount(tag, { players: names.join(), seed: 'names' });
      for (const name of names) expect(page.text('.seats')).to.contain(name);
      expect(page.root.querySelector('img')).to.equal(null);
    });

    const faults: [string, Record<string, string>, string][] = [
      ['too many players', { players: bots(7) }, `to ${game.players.max} players`],
      [
        'an unknown pace',
        { players: bots(3), pace: 'brisk' },
        '“brisk”. It accepts: normal, quick',
      ],
      ['an unknown theme', { theme: 'mauve' }, '“mauve”'],
      ['a long name', { players: `${'n'.repeat(41)}, casual` }, 'at most 40 characters'],
      ['a long seed', { seed: 's'.repeat(201) }, 'at most 200 characters'],
      ['a cut-off code', { code: codeAt(20).slice(0, -12) }, 'cut off'],
      ['a long code', { code: `DS${'1'.repeat(1e6)}` }, 'limit of 20000'],
      ['a code for another table', { code: codeAt(3), players: bots(2) }, 'for 3 players'],
    ];
    it('takes an error down when its attribute is mended, and shows the next', async () => {
      const page = await mount(tag, { players: people(3), theme: 'mauve', seed: 's'.repeat(201) });
      await page.set('seed', 'short');
      expect(page.text('[part=error]')).to.contain('“mauve”');
      await page.set('theme', 'dark');
      expect(page.all('[part=error]')).to.eql([]);
      expect(page.details('game-start')).to.have.length(1);
    });

    for (const [fault, attributes, cause] of faults) {
      it(`names ${fault}, and offers a new game`, async () => {
        const page = await mount(tag, attributes);
        expect(page.text('[part=error]')).to.contain(cause);
        expect(page.details('game-error')).to.eql([{ message: page.text('[part=error]') }]);
        await page.press(action('new-game'));
        await page.press(action('start'));
        expect(page.all('[role=dialog]')).to.eql([]);
      });
    }
  });
}
