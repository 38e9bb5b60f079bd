// What a page's script can do with a game: drive it, listen to it, and fill its slots.
import { expect } from '@open-wc/testing';
import {
  clue,
  createBot,
  deadEnd,
  formatCode,
  replayMatch,
} from '../../packages/core/src/index.js';
import '../../packages/elements/src/index.js';
import { adopt, mount, until } from './page.js';

const asked = { players: 'Ada, casual', seed: 'monday', pace: 'instant' };
const refusalOf = (played) =>
  played.then(
    () => 'played',
    ({ name, reason }) => `${name} ${reason}`,
  );

describe('element.session', () => {
  it('plays a whole game with one seat’s view, while game-move tells no card', async () => {
    const element = Object.assign(document.createElement('clue-board'), asked);
    const { session } = element;
    expect(session.current).to.eql({ seat: 'spectator', view: null, moves: [] });
    const [bot, heard] = [createBot(clue, { seed: 1 }), []];
    session.subscribe((current) => {
      heard.push(current);
      if (current.moves.length) void session.play(bot.choose(current.view, current.moves));
    });
    const page = await adopt(element);
    await until(() => page.details('game-over').length);

    const { record } = page.details('game-over')[0];
    expect(record.moves.filter(({ type }) => type === 'show')).to.not.eql([]);
    expect(page.details('game-move').map(({ move }) => move)).to.eql(
      record.moves.map((move) => (move.type === 'show' ? { type: 'show' } : move)),
    );
    const twin = replayMatch({ ...record, moves: [] });
    for (const { moves, ...current } of heard) {
      while (twin.view(0).step < current.view.step)
        twin.play(twin.toMove, record.moves[twin.view(0).step]);
      expect(current).to.eql({ seat: 0, view: twin.view(0) });
      expect(moves).to.eql(moves.length ? twin.legalMoves(0) : []);
    }
  });

  it('has nothing but the Session, and gives copies', async () => {
    const { element, all } = await mount('clue-board', asked);
    const { session } = element;
    const names = [session, Object.getPrototypeOf(session)].flatMap(Object.getOwnPropertyNames);
    expect(names).to.have.members(['constructor', 'current', 'subscribe', 'play', 'close']);
    session.current.view.hand.length = 0;
    element.requestUpdate();
    await element.updateComplete;
    expect(all('.hand .card')).to.have.length(9);
  });

  it('refuses an illegal move, and any move behind the curtain or before a game', async () => {
    const page = await mount('clue-board');
    const { session } = page.element;
    expect(await refusalOf(session.play({ type: 'roll' }))).to.equal(
      'IllegalMoveError not-your-turn',
    );
    await page.set('players', 'Ada, Ben');
    expect(session.current).to.deep.include({ seat: 'spectator', moves: [] });
    expect(session.current.view.hand).to.eql([]);
    expect(await refusalOf(session.play({ type: 'roll' }))).to.equal(
      'IllegalMoveError not-your-turn',
    );
    await page.press('[part=curtain] button');
    const before = session.current;
    expect(await refusalOf(session.play({ type: 'pass' }))).to.equal(
      'IllegalMoveError wrong-phase',
    );
    expect(session.current).to.equal(before);
    await session.play({ type: 'roll' });
    expect(session.current.view.phase).to.equal('moving');
  });

  it('ends with close, and the game goes on', async () => {
    const { element } = await mount('clue-board', asked);
    const [closed, heard] = [element.session, []];
    closed.subscribe((current) => heard.push(current));
    closed.close();
    expect(await refusalOf(closed.play({ type: 'roll' }))).to.equal('IllegalMoveError game-over');
    await element.session.play({ type: 'roll' });
    expect([heard, closed.current.view, element.session.current.view.step]).to.eql([[], null, 1]);
  });
});

describe('slots', () => {
  const SLOTTED = `<a id="fallback" href="#">Play</a><span slot="title">Ours</span>
    <button slot="buttons">Help</button><p slot="ending">Come again</p>`;

  async function fill(tag, attributes = {}) {
    const element = Object.assign(document.createElement(tag), attributes, { innerHTML: SLOTTED });
    const page = await adopt(element);
    const shown = () =>
      [...element.children].filter((child) => child.checkVisibility()).map(({ slot }) => slot);
    return { ...page, shown };
  }

  for (const tag of ['clue-board', 'moriarty-web', 'deduction-puzzle', 'clue-notebook']) {
    it(`<${tag}> shows the title and the buttons, and not the link or the ending`, async () => {
      const page = await fill(tag, { players: 'Ada, casual' });
      expect(page.shown()).to.eql(['title', 'buttons']);
      expect(page.details('game-error')).to.eql([]);
    });
  }

  it('the ending is shown at the end of a game, and of its replay', async () => {
    const page = await fill('dead-end-drive', { ...asked, players: 'casual, casual' });
    await until(() => page.shown().includes('ending'));
    const { record } = page.details('game-over')[0];
    expect(record.game).to.equal(deadEnd.id);
    await page.expectAccessible();
    const replay = await fill('game-replay', { code: formatCode(record), step: 'end' });
    expect(replay.shown()).to.eql(['title', 'buttons', 'ending']);
    expect(replay.details('game-error')).to.eql([]);
  });
});
