import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import {
  clue,
  createBot,
  createMatch,
  formatCode,
  games,
  replayMatch,
} from '../../packages/core/src/index.js';
import '../../packages/elements/src/games/clue/index.js';
import '../../packages/elements/src/tools/replay/index.js';
import { mount, until } from './page.js';

const tag = 'game-replay';
const action = (name: string) => `[data-action="${name}"]`;

function recordOf(game, levels = ['casual', 'casual', 'casual']) {
  const match = createMatch(game, { players: levels.length, seed: 'replay' });
  const bots = levels.map((level) => createBot(game, { level, seed: 1 }));
  for (let seat; (seat = match.toMove) !== null;)
    match.play(seat, bots[seat].choose(match.view(seat), match.legalMoves(seat)));
  return match.record();
}

describe('<game-replay>', () => {
  beforeEach(() => setViewport({ width: 1100, height: 900 }));
  const clueRecord = recordOf(clue);
  const clueCode = formatCode(clueRecord);

  for (const game of games) {
    it(`steps, scrubs and plays ${game.id} from every view`, async () => {
      const record = recordOf(game);
      const page = await mount(tag, { code: formatCode(record), pace: 'quick', step: '9' });
      const count = record.moves.length;
      const expectAt = (step: number) => {
        expect(page.text('.prompt')).to.contain(`Move ${step} of ${count}`);
        const { phase } = replayMatch({ ...record, moves: record.moves.slice(0, step) });
        expect(page.need('.table').dataset.phase).to.equal(phase);
      };
      expectAt(9);
      await page.expectAccessible();
      for (const [seat, step] of [
        ['0', 20],
        ['spectator', count],
        ['2', 3],
        ['all', count - 2],
      ] as const) {
        await page.fill('.review select', seat);
        await page.fill('[type=range]', `${step}`);
        expectAt(step);
      }
      await page.press(action('autoplay'));
      await until(() => page.text('.prompt').includes(`Move ${count} of`));
      await page.press(action('previous'));
      expectAt(count - 1);
    });
  }

  it('shows a seat only its own secrets, and all of them on request', async () => {
    const twin = createMatch(clue, clueRecord.setup);
    for (const move of clueRecord.moves) {
      twin.play(twin.toMove, move);
      if (move.type === 'show' && !twin.view(1).log.at(-1).card) break;
    }
    const page = await mount(tag, {
      code: clueCode,
      seat: '2',
      step: `${twin.view(1).step}`,
      players: 'Ada, <Ben>, Cy',
    });
    const { envelope, hands } = replayMatch(clueRecord).view(0).revealed;
    const asIds = (text: string) => text.toLowerCase().replaceAll(/(?<=\w) (?=\w)/g, '-');
    expect(asIds(page.text('.hand .card'))).to.equal(hands[1].join(' | '));
    expect(page.text('.log')).to.contain('showed a card');
    await page.fill('.review select', 'all');
    expect(page.text('.log')).not.to.contain('showed a card');
    expect(asIds(page.text('.secrets li')))
      .to.contain(`envelope: ${Object.values(envelope).join(', ')}`)
      .and.contain(`<ben>: ${hands[1].join(', ')}`);
  });

  it('does not play on in a game that was left unfinished', async () => {
    const code = formatCode({ ...clueRecord, moves: clueRecord.moves.slice(0, 5) });
    const page = await mount(tag, { code, pace: 'instant', step: 'end' });
    await until(() => page.all('.chart').length);
    expect([page.details('game-move'), page.text('.prompt')]).to.eql([[], 'Move 5 of 5']);
  });

  it('charts Clue, and proves what a player could have known, as "Review" does', async () => {
    const replay = await mount(tag, { code: clueCode });
    const board = await mount('clue-board', { code: clueCode, players: 'casual, casual, casual' });
    await board.press(action('review'));
    for (const page of [replay, board]) await until(() => page.all('.chart').length === 3);
    expect(board.text('[part=chart]')).to.equal(replay.text('[part=chart]'));
    expect(replay.text('[part=chart]')).to.match(/Could have known on turn \d+/);
    await replay.press('[data-action^=how]');
    expect(replay.text('[part=chart] li:has([part=proof]) > .row')).to.contain('1 solution left');
    expect(replay.all('[part=proof] h4')).to.have.length(3);
    await replay.expectAccessible();
  });

  it('asks for a code, says what is wrong with one, and opens another game', async () => {
    const page = await mount(tag, { code: clueCode.slice(0, -9) });
    expect(page.text('[part=error]')).to.contain('cut off');
    expect(page.details('game-error')).to.have.length(1);
    await page.expectAccessible();
    for (const game of games.slice(0, 2)) {
      await page.fill('textarea', formatCode(recordOf(game)));
      await page.press(action('open'));
      expect(page.text('.prompt')).to.contain(`of ${recordOf(game).moves.length}`);
      await page.press(action('another'));
    }
    for (const [name, value, message] of [
      ['seat', '4', 'all, spectator, 1, 2, 3'],
      ['step', '9999', `from 0 to ${clueRecord.moves.length}`],
      ['players', 'Ada, Ben', 'for 3 players'],
    ]) {
      const bad = await mount(tag, { code: clueCode, [name]: value });
      expect(bad.text('[part=error]')).to.contain(message);
      await bad.set(name, '');
      expect(bad.all('[part=error]'), `${name}, mended`).to.eql([]);
    }
  });
});
