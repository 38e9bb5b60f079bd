import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { sourcedCaseOf } from '../../packages/core/src/games/clue/index.js';
import { clue, deduce, formatCode, replayMatch } from '../../packages/core/src/index.js';
import { playThrough } from '../conformance/playthrough.js';
import { action } from './driver.js';
import './games/clue.js';
import { mount, until } from './page.js';

const whole = playThrough(clue, { players: 4, seed: 'notes' }, ['casual']);
const upTo = (step: number) => ({ ...whole, moves: whole.moves.slice(0, step) });
const step = whole.moves.findLastIndex(
  (move, at) => move.type === 'roll' && replayMatch(upTo(at)).toMove === 0,
);
const code = formatCode(upTo(step));
const { chance } = deduce(sourcedCaseOf(replayMatch(upTo(step)).view(0) as never).caseFile);
const shares = Object.values(chance).flatMap((holders) => Object.values(holders));

describe('the notebook in <clue-board>', () => {
  beforeEach(() => setViewport({ width: 1100, height: 900 }));

  it('prints nothing by hand, what was seen by default, and all that follows in full', async () => {
    const marks = async (notes = '') =>
      (await mount('clue-board', { code, notes })).all('.grid .mark').length;
    const certain = shares.filter((share) => share === 0 || share === 1).length;
    expect(await marks('manual')).to.equal(0);
    expect(await marks()).to.be.within(21, certain - 1);
    expect(await marks('coach')).to.equal(await marks('facts'));
    expect(await marks('full')).to.equal(certain);
  });

  it('gives every printed mark a proof in words, with its clues lit', async () => {
    const page = await mount('clue-board', { code, notes: 'full' });
    let lit = 0;
    for (const cell of page.all('.grid .printed')) {
      await page.press(`[data-cell="${cell.dataset.cell}"]`);
      expect(page.text('.panel .proof'))
        .to.match(/ has /)
        .and.to.not.match(/undefined|[{}]|\w\.\w| {2}/);
      expect(page.all('.proof cite')).to.not.be.empty;
      lit += page.all('.grid .lit').length;
    }
    expect(lit).to.be.above(0);
    await page.expectAccessible();
  });

  it('shows odds on request, and says what they assume', async () => {
    const page = await mount('clue-board', { code, notes: 'full', theme: 'dark' });
    await page.press(action('odds'));
    expect(page.all('.grid [aria-label*="%"]')).to.have.length(
      shares.filter((share) => share % 1).length,
    );
    expect(page.text('.notebook > p')).to.contain('equally likely');
    await page.press(action('advice'));
    await until(() => /\d%|No suggestion/.test(page.text('.panel')));
    await page.expectAccessible();
  });

  it('coaches in three steps, and only the last one tells', async () => {
    const page = await mount('clue-board', { code, notes: 'coach' });
    const before = page.all('.grid .mark').length;
    expect(page.text('.coach')).to.contain('Something new');
    await page.press(action('coach'));
    const where = page.text('.coach p');
    await page.press(action('coach'));
    expect(page.text('.coach p'))
      .to.contain(where)
      .and.to.not.equal(where)
      .and.to.not.contain('hint.');
    expect(page.all('.grid .mark')).to.have.length(before);
    await page.press(action('coach'));
    expect(page.all('.grid .mark')).to.have.length(before + 1);
    expect(page.all('.panel .proof')).to.not.be.empty;
  });

  it('takes its level from the menu, and names an unknown one', async () => {
    const page = await mount('clue-board', { code });
    await page.press(action('menu'));
    await page.fill('select[aria-label=Notes]', 'full');
    await page.press(action('close'));
    expect(page.all(action('odds'))).to.have.length(1);
    expect((await mount('clue-board', { notes: 'all' })).text('[part=error]')).to.contain(
      'manual, facts, coach, full',
    );
  });
});
