import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import { clue, createMatch, formatCode } from '../../packages/core/src/index.js';
import type { ClueMove } from '../../packages/core/src/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import './games/clue.js';
import { mount, people, until } from './page.js';

const record = playThrough(clue, { players: 3, seed: 'clue' }, ['casual']);
type Twin = ReturnType<typeof createMatch<NonNullable<typeof clue.types>>>;

function firstWhere(wanted: (match: Twin) => boolean) {
  const match = createMatch(clue, record.setup);
  for (const move of record.moves) {
    if (wanted(match)) return { match, code: formatCode(match.record()) };
    match.play(match.toMove, move as ClueMove);
  }
  throw new Error('The game never gets there');
}

describe('<clue-board>', () => {
  beforeEach(() => setViewport({ width: 1100, height: 900 }));

  it('lights exactly the places that the roll can reach', async () => {
    const { match, code } = firstWhere(({ phase }) => phase === 'moving');
    const page = await mount('clue-board', { code });
    expect(page.all('.target')).to.have.length(match.legalMoves(0).length);
  });

  it('takes a press near a small square to mean that square', async () => {
    await setViewport({ width: 360, height: 800 });
    const page = await mount('clue-board', {
      code: firstWhere(({ phase }) => phase === 'moving').code,
    });
    const square = page.all('.target:not(.room)').at(-1)!;
    const { x, bottom, width } = square.getBoundingClientRect();
    await sendMouse({
      type: 'click',
      position: [Math.round(x + width / 2), Math.round(bottom + 6)],
    });
    const { x: column, y: row } = page.details('game-move')[0].view.pawns.scarlet;
    expect(`${column},${row}`).to.equal(square.dataset.place);
  });

  it('makes one move of a double press', async () => {
    const page = await mount('clue-board', { players: 'Ada, casual', seed: 'double' });
    for (const [index, selector] of [action('roll'), '[data-action^=go-]'].entries()) {
      page
        .need(selector)
        .dispatchEvent(new MouseEvent('click', { bubbles: true, detail: index + 1 }));
      await page.element.updateComplete;
    }
    expect(page.details('game-move')).to.have.length(1);
  });

  it('counts both halves of a double press on a control that stays', async () => {
    const page = await mount('clue-board', { code: formatCode(record) });
    await page.press(action('review'));
    for (const detail of [1, 2]) {
      page.need(action('next')).dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));
      await page.element.updateComplete;
    }
    expect(page.text('.prompt')).to.contain('Move 2 of');
  });

  it('makes one move of an Enter that is held down', async () => {
    const page = await mount('clue-board', { players: 'Ada, casual' });
    page.need(action('roll')).focus();
    for (let repeats = 0; repeats < 3; repeats++) await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
    expect(page.details('game-move')).to.have.length(1);
  });

  it('puts the notes away when the curtain falls on a phone', async () => {
    await setViewport({ width: 360, height: 800 });
    const { code } = firstWhere(({ phase }) => phase === 'concluding');
    const page = await mount('clue-board', { code, players: 'Ada, casual, Bo', pace: 'quick' });
    await page.press(action('lift-curtain'));
    await page.press(action('endTurn'));
    await page.press(action('aside'));
    await until(() => page.root.querySelector('.curtain'));
    expect(page.all(action('aside'))).to.have.length(0);
    expect(page.all(action('lift-curtain'))).to.have.length(1);
  });

  it('breaks no word of a card on the narrowest phone', async () => {
    await setViewport({ width: 320, height: 800 });
    const page = await mount('clue-board', { players: 'Ada, casual', seed: '3' });
    await page.press(action('accuse'));
    const broken = page.all('.card > span').filter((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      name.style.hyphens = 'manual';
      return range.getClientRects().length > name.textContent.split(' ').length;
    });
    expect(broken.map((name) => name.textContent)).to.eql([]);
  });

  it('shows the code that Open would use, on coming back to the start screen', async () => {
    const page = await mount('clue-board', { players: 'Ada, casual' });
    const field = 'details:last-child input';
    const openField = async () => {
      for (const each of [action('menu'), action('new-game'), 'details:last-child summary'])
        await page.press(each);
    };
    await openField();
    await page.fill(field, 'DS');
    await page.press(action('back'));
    await openField();
    expect((page.need(field) as HTMLInputElement).value).to.equal('DS');
  });

  it('says why a closed action is closed', async () => {
    const page = await mount('clue-board', { players: 'Ada, casual' });
    await page.press(action('suggest'));
    expect(page.text('.prompt')).to.contain('only when you have just entered a room');
  });

  it('asks before an accusation, and makes none on Back', async () => {
    const page = await mount('clue-board', { players: 'Ada, casual' });
    await page.press(action('accuse'));
    for (const card of ['plum', 'rope', 'hall']) await page.press(`[data-card=${card}]`);
    await page.press(action('send-accuse'));
    expect(page.text('[role=dialog]')).to.contain('Professor Plum with the Rope in the Hall');
    await page.press(action('back'));
    expect(page.details('game-move')).to.eql([]);
  });

  it('answers for a lone person who has only one answer', async () => {
    const { code } = firstWhere(
      (match) => match.phase === 'disproving' && match.legalMoves(0).length === 1,
    );
    const page = await mount('clue-board', { code, pace: 'instant' });
    await until(() => page.details('game-move').length);
    expect(page.details('game-move')[0].seat).to.equal(0);
  });

  it('names a shown card to the suggester, and not behind the curtain', async () => {
    const { match, code } = firstWhere((each) => each.view(0).log.at(-1)?.type === 'show');
    const page = await mount('clue-board', { code, players: people(3) });
    expect(page.text('.log')).to.contain('showed a card');
    expect(page.root.querySelector('.card')).to.equal(null);
    await page.press(action('lift-curtain'));
    expect(page.text('.log'))
      .to.contain(page.text('.shown .card'))
      .and.to.not.contain('showed a card');
    expect(page.text('[role=alert]')).to.contain(page.text('.shown .card'));
    expect(page.all('.hand .card')).to.have.length(match.view(match.toMove).hand.length);
  });

  it('keeps each person’s pad private, and in the save', async () => {
    const { code } = firstWhere(({ phase }) => phase === 'concluding');
    const attributes = { code, players: people(3), save: 'pad', notes: 'manual' };
    const page = await mount('clue-board', attributes);
    await page.press(action('lift-curtain'));
    await page.press('[data-cell="rope 1"]');
    const again = await mount('clue-board', attributes);
    await again.press(action('lift-curtain'));
    expect(again.all('.grid .mark')).to.have.length(1);
    await again.press(action('endTurn'));
    expect(again.all('.grid .mark')).to.eql([]);
    await again.press(action('lift-curtain'));
    expect(again.all('.grid .mark')).to.eql([]);
  });

  it('gives seats the suspects that the page names, and names a wrong one', async () => {
    const page = await mount('clue-board', {
      players: 'Ada, casual',
      suspects: 'Prof. Plum, Scarlett',
    });
    expect(page.details('game-start')[0].view.suspects).to.eql(['plum', 'scarlet']);
    const wrong = await mount('clue-board', { suspects: 'Orchid' });
    expect(wrong.text('[part=error]')).to.contain('“Orchid”');
  });
});
