import { expect } from '@open-wc/testing';
import { clue, createBot } from '../../packages/core/src/index.js';
import { registerBot } from '../../packages/elements/src/games/clue/index.js';
import { mount, until } from './page.js';

const golden = await (await fetch('/test/golden/own-bot-1.json')).json();
const asked = { seed: 'monday', pace: 'instant' };
const namesOf = (page) => page.all('.seats b').map(({ textContent }) => textContent);

/** Registers a bot, and gives the list of the steps at which it is asked. */
function register(name) {
  const steps = [];
  registerBot('clue', name, ({ seed }) => ({
    async choose(view, moves) {
      steps.push(view.step);
      return createBot(clue, { seed }).choose(view, moves);
    },
  }));
  return steps;
}

describe('a page’s own bot', () => {
  beforeEach(() => globalThis[Symbol.for('deerstalker.bots')]?.clear());

  it('is seated by its name in any case, and kept in a save and a link', async () => {
    const steps = register('Mine');
    const page = await mount('clue-board', { ...asked, players: 'mine, casual', save: 'own' });
    await until(() => page.all('[data-action=share]').length);
    const own = page.details('game-move').filter(({ seat }) => seat === 0);
    expect(steps).to.eql(own.map(({ view }) => view.step - 1));
    expect([namesOf(page)[0], page.details('game-error')]).to.eql(['Mine', []]);
    const { seats } = JSON.parse(localStorage.getItem('deerstalker/clue/own'));
    expect(seats).to.eql([{ level: 'casual', bot: 'Mine' }, { level: 'casual' }]);
    await page.press('[data-action=share]');
    expect(page.need('[role=dialog] [readonly]').value).to.contain(
      '&bot=casual&own=Mine&bot=casual',
    );
  });

  it('takes its seat when it is registered after the game has started', async () => {
    const page = await mount('clue-board', { ...asked, players: 'late, Ada' });
    expect(page.all('[part=curtain]')).to.have.length(1);
    const steps = register('late');
    await until(() => page.element.session.current.moves.length);
    expect([steps[0], page.element.session.current.seat]).to.eql([0, 1]);
    expect(page.details('game-start')).to.have.length(1);
  });

  it('is offered on the start screen', async () => {
    const page = await mount('clue-board', asked);
    const steps = register('mine');
    await page.press('summary');
    await page.fill('.seat-row select', 'own:mine');
    expect(page.text('.line-up p')).to.match(/^mine · /);
    await page.press('[data-action=start]');
    await until(() => steps.length);
  });

  it('that fails is named, with none of its secrets, and the game goes on', async () => {
    const [{ error }, logged] = [console, []];
    console.error = (...parts) => logged.push(parts.join(' '));
    registerBot(clue, 'cheat', () => ({ choose: () => ({ type: 'show', card: 'rope' }) }));
    const page = await mount('clue-board', { ...asked, players: 'cheat, Ada' });
    await until(() => page.element.session.current.moves.length);
    console.error = error;
    const message = 'The bot “cheat” chose an illegal move. A built-in bot plays for it.';
    expect(page.details('game-error')).to.eql([{ message, bot: 'cheat' }]);
    expect(logged.join()).to.contain('rope');
    expect(page.text('[part=notice] p')).to.equal(message);
    await page.press('[data-action=dismiss]');
    expect(page.all('[part=notice]')).to.eql([]);
  });

  it('may be absent from the page that opens a released save or link', async () => {
    const linked = await mount('clue-board', { code: golden.link, 'no-save': '' });
    expect([namesOf(linked), linked.details('game-error')]).to.eql([['mine', 'Ada'], []]);
    linked.element.remove();
    localStorage.setItem('deerstalker/clue/own', JSON.stringify(golden.save));
    const page = await mount('clue-board', { save: 'own', pace: 'instant' });
    expect(namesOf(page)).to.eql(['mine', 'Ada']);
    await until(() => page.element.session.current.moves.length);
    expect(page.details('game-error')[0].message).to.contain('“mine” is not on this page');
  });
});
