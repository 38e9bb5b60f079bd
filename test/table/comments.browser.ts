import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import '../../packages/elements/src/games/clue/index.js';
import '../../packages/elements/src/tools/replay/index.js';
import { action } from './driver.js';
import { adopt, mount, until } from './page.js';

const golden = await (await fetch('/test/golden/comments-1.json')).json();
const { codes } = golden;
const tag = 'game-replay';
const players = 'You, casual, casual';

/** A position with a choice, two things on the table, and the presses of two moves. */
const POSITIONS = {
  clue: {
    step: 98,
    things: { 'hall card': '.hand .card:nth-child(4)', scarlet: '[data-pawn=scarlet]' },
    good: ['[data-place=hall]'],
    poor: ['[data-place="7,7"]'],
  },
  'baker-street': {
    step: 15,
    things: { 'seat 1 card 3': '[data-spot="own 2"]', motive: '[data-spot=motive]' },
    good: ['[data-thing="own 2"]', '[data-thing=opportunity]'],
    poor: ['[data-thing="own 0"]', '[data-thing=suspect]'],
  },
  'dead-end': {
    step: 20,
    things: { coach: '[data-heir=coach] .body', portrait: '.portrait' },
    good: ['[data-heir=coach]', '[data-place="1,6"]'],
    poor: ['[data-heir=maid]', '[data-place]'],
  },
  moriarty: {
    step: 14,
    things: { moriarty: '.wall [data-tile=moriarty] .blank', coining: '[data-loose]:nth-child(3)' },
    good: ['[data-tile=lantern]', '[data-ghost]'],
    poor: [action('endTurn')],
  },
};

const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
};

async function markOn(page, selector) {
  const point = centreOf(page.need(selector));
  page.root
    .elementFromPoint(point.clientX, point.clientY)
    .dispatchEvent(new MouseEvent('click', { bubbles: true, ...point }));
  await page.element.updateComplete;
}

async function pressAll(page, selectors) {
  for (const selector of selectors) await page.press(selector);
}

/** The element of a snippet, as a page that it was pasted into has it. */
function pasted(snippet) {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: snippet });
  return adopt(document.importNode(content.querySelector(tag), true));
}

const embedded = (page) => page.all('.sheet textarea').map(({ value }) => value);

afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

describe('a commented position', () => {
  beforeEach(() => setViewport({ width: 376, height: 800 }));

  for (const [id, { step, things, good, poor }] of Object.entries(POSITIONS)) {
    it(`of ${id} is written, embedded as a diagram, answered and played on`, async () => {
      const seat = id === 'moriarty' ? '2' : '1';
      const writer = await mount(tag, { code: codes[id], players, step: `${step}`, seat });
      const [[first, firstAt], [second, secondAt]] = Object.entries(things);
      await writer.press(action('comment'));
      await writer.fill('.speech textarea', '<i>Look</i> & think.\nMove 3: not a heading');
      await markOn(writer, firstAt);
      await writer.press(action('arrow'));
      for (const selector of [firstAt, secondAt]) await markOn(writer, selector);
      await pressAll(writer, [action('question'), action('name-move'), ...good]);
      await writer.fill('.sheet textarea', 'Because.');
      await pressAll(writer, [action('close'), action('done'), action('embed')]);
      const [snippet] = embedded(writer);
      writer.element.remove();

      const reader = await pasted(snippet);
      const { width, height } = reader.element.getBoundingClientRect();
      expect(height).to.be.within(width, 1.3 * width);
      expect(reader.text('[part=comment]')).to.contain(
        '<i>Look</i> & think. Move 3: not a heading What would you do?',
      );
      const lit = centreOf(reader.need(`[data-lit="${first}"] .light`));
      const thing = centreOf(reader.root.querySelector(firstAt));
      expect(Math.hypot(lit.clientX - thing.clientX, lit.clientY - thing.clientY)).to.be.below(3);
      expect(reader.need(`[data-arrow="${first} to ${second}"]`).getBBox().width).to.be.above(10);
      await pressAll(reader, poor);
      expect(reader.text('[part=comment]')).to.equal(
        'Not the best. That is the author’s opinion. Because.',
      );
      await pressAll(reader, [action('try-again'), ...good]);
      expect(reader.text('.grade')).to.equal('Right!');

      await reader.press(action('play-on'));
      await until(() => reader.all(good[0]).length);
      expect(reader.element.offsetHeight).to.be.at.least(560);
      await pressAll(reader, good);
      await reader.press(action('leave-branch'));
      expect([reader.element.offsetHeight, reader.text('.grade')]).to.eql([
        Math.round(height),
        'Right!',
      ]);
      expect([reader.details('game-error'), reader.details('game-move')]).to.eql([[], []]);
    });

    it(`of ${id} can light all that the list offers`, async () => {
      const page = await mount(tag, { code: codes[id], players, step: `${step}`, seat: '1' });
      await page.press(action('comment'));
      const ids = [...page.need('.tools select').options].map(({ value }) => value).slice(1);
      expect(ids).to.include.members(golden.spots[id]);
      const lighting = await mount(
        tag,
        { code: codes[id], step: `${step}`, seat: '1' },
        `Move ${step}:\nLight: ${ids}`,
      );
      const shapes = [...lighting.root.querySelectorAll('[data-lit]')];
      expect(
        shapes.filter((shape) => shape.getBBox().width).map(({ dataset }) => dataset.lit),
      ).to.eql(ids);
    });
  }

  it('is accessible while it is written, asked, judged and embedded', async () => {
    const page = await mount(tag, { code: codes.clue, players, step: '98' }, golden.text);
    await page.expectAccessible();
    for (const presses of [
      ['[data-place=hall]'],
      [action('skip'), action('comment')],
      [action('question')],
      [action('close'), action('done'), action('embed')],
    ]) {
      await pressAll(page, presses);
      await page.expectAccessible();
    }
  });
});

describe('comments inside <game-replay>', () => {
  beforeEach(() => setViewport({ width: 1100, height: 900 }));
  const open = (attributes, text = golden.text) =>
    mount(tag, { code: codes.clue, players, ...attributes }, text);

  it('keep to a stretch, stop it as it plays, and ask only on the way forward', async () => {
    const page = await open({ from: '96', to: '100', pace: 'quick' });
    await page.press(action('previous'));
    expect(page.text('.prompt')).to.equal('Move 96 of 178');
    await page.press(action('autoplay'));
    await until(() => page.all('[data-place=hall]').length);
    await pressAll(page, [action('skip'), action('next-mark'), action('next')]);
    expect(page.text('.prompt')).to.equal('Move 100 of 178');
    await page.press(action('previous-mark'));
    expect([page.all('[data-place]').length, page.text(action('ask'))]).to.eql([0, 'Try it']);
  });

  it('say whether a verdict is proven or the expert’s opinion, and show a best move', async () => {
    const proven = await open({ step: '159' });
    expect(proven.text('.log')).to.contain('Mustard suggested Professor Plum with the Knife');
    await proven.press(action('endTurn'));
    expect(proven.text('[part=comment]')).to.contain('Proven: it passes over a certain win.');
    await proven.press(action('show-best'));
    expect(proven.text('[part=comment]')).to.contain(
      'Accuse Mrs. White with the Knife in the Study',
    );
    const opinion = await open({ step: '98' }, 'Move 98:\nQuestion:');
    await opinion.press('[data-place=hall]');
    expect(opinion.text('[part=comment]')).to.equal('Right! That is the expert bot’s opinion.');
  });

  it('name a wrong move number or card, and the rest still shows', async () => {
    const page = await open({ step: '5' }, 'Move 5: Fine.\nLight: attic\nMove 500: Late.');
    const messages = page.details('game-error').map(({ message }) => message);
    expect(messages).to.eql([
      'Line 2 of the comments names “attic”, which is not on the table at move 5.',
      'Line 3 of the comments names move 500, but this game has moves 0 to 178.',
    ]);
    expect([page.text('[part=error] p'), page.text('[part=comment]')]).to.eql([
      messages.join(' | '),
      'Fine.',
    ]);
    await page.set('to', '4');
    expect(page.text('[part=error]')).to.equal(
      'The “step” setting takes a move from 0 to 4, or “end”, not “5”.',
    );
  });

  it('survive an editor’s paragraphs and links, and take the names of an edition', async () => {
    const page =
      await pasted(`<${tag} code="${codes.clue}" step="11" deck="orchid" compact><a href="/post">Clue</a>
      <p>Move&nbsp;11 &ndash; See <a href="https://example.org/a">example.org/a</a>.<br>Light: Dr. Orchid, Dining Room</p>
      <p>Good: suggest Dr. Orchid with the rope</p></${tag}>`);
    expect(page.details('game-error')).to.eql([]);
    expect(page.text('[part=comment]')).to.equal(
      'See example.org/a. What would you do? Lit: Dr. Orchid and Dining Room.',
    );
    await pressAll(page, ['[data-card=white]', '[data-card=rope]', action('send-suggest')]);
    expect(page.text('.grade')).to.equal('Right!');
  });

  it('open on the seat that is asked, so that nothing gives the answer away', async () => {
    const page = await open({ step: '158' }, 'Move 159:\nQuestion:');
    expect([page.need('.review select').value, page.all('.secrets')]).to.eql(['0', []]);
  });

  it('suggest what was meant, and say when none is shown', async () => {
    const page = await open(
      { compact: '', step: '11' },
      'Move 11:\nLight: libary\nGood: suggest plum roap',
    );
    expect(page.text('[part=error] p').split(' | ')).to.eql([
      'Line 2 of the comments names “libary”. Did you mean “library”?',
      'Line 3 of the comments names “suggest plum roap”, which cannot be played after move 11. One that can is “suggest plum rope”.',
    ]);
    const other = await open({ compact: '', step: '10' }, 'Move 11: Unseen.');
    expect(other.text('[part=error]')).to.contain(
      'start at move 11, but only moves 10 to 10 are shown',
    );
  });

  it('with a fixed seat show no other hand, no analysis and no code', async () => {
    const [fixed, free] = [
      await open({ step: '120', seat: '2', 'fixed-seat': '' }),
      await open({ step: '120', seat: '2' }),
    ];
    await until(() => free.all('[data-point]').length);
    const peeks = `.review select, [part=chart], ${['embed', 'another', 'comment'].map(action)}`;
    expect([fixed.all(peeks).length, free.all(peeks).length]).to.eql([0, 6]);
    expect(fixed.text('.hand')).to.equal(free.text('.hand'));
    expect(fixed.text('.log')).to.contain('showed a card');
  });

  it('give a shortcode for WordPress and for Hugo, in which her text is no shortcode', async () => {
    const page = await open({ step: '5' }, 'Move 5: [gallery] {{< figure >}}');
    await page.press(action('embed'));
    await page.fill('.sheet select', 'wordpress');
    expect(embedded(page)[0]).to.match(
      /^\[commented-replay [^\]]+\]\nMove 5: &#91;gallery&#93; .*\n\[\/commented-replay\]$/,
    );
    await page.fill('.sheet select', 'hugo');
    expect(embedded(page)[0].match(/{{</g)).to.have.length(2);
  });
});

describe('Review', () => {
  beforeEach(() => setViewport({ width: 1100, height: 900 }));

  async function review(attributes = {}) {
    const page = await mount('clue-board', { code: codes.clue, players, ...attributes });
    await page.press(action('review'));
    await page.fill('[type=range]', '98');
    return page;
  }

  for (const id of Object.keys(POSITIONS)) {
    it(`lists the turning points of ${id}, and goes to each`, async () => {
      const page = await mount(tag, { code: codes[id] });
      await until(() => page.all('[data-point]').length);
      expect(page.text('.turning-points')).not.to.match(/point\.|series\.|undefined/);
      expect(page.root.querySelectorAll('.slider line')).to.have.length(
        page.all('[data-point]').length,
      );
      await page.press('[data-point]');
      expect(page.text('.prompt')).to.contain(`${page.text('[data-point] b').split(' | ')[0]} of`);
    });
  }

  it('keeps what she wrote for her next visit, unless it is to keep nothing', async () => {
    for (const [attributes, kept] of [
      [{ 'no-save': '' }, ''],
      [{}, 'Mine.'],
    ]) {
      const page = await review(attributes);
      await page.press(action('comment'));
      await page.fill('.speech textarea', 'Mine.');
      page.element.remove();
      expect((await review()).text('[part=comment]')).to.equal(kept);
    }
  });

  it('opens the comments that a release has stored', async () => {
    localStorage.setItem(golden.stored.key, golden.stored.value);
    const page = await review();
    expect(page.text('[part=comment]')).to.contain('The Hall is in your hand.');
    await pressAll(page, [action('embed'), action('embed-game')]);
    expect(embedded(page)[0]).to.contain(golden.text);
  });

  it('gives a link that opens the stretch with its comments, as a release’s link does', async () => {
    localStorage.setItem(golden.stored.key, golden.stored.value);
    const writer = await review();
    await pressAll(writer, [action('embed'), action('embed-stretch')]);
    expect(new URL(embedded(writer)[1]).hash).to.equal(golden.link);
    writer.element.remove();
    localStorage.clear();
    location.hash = golden.link;
    const reader = await mount('clue-board', { 'no-save': '' });
    await reader.press('[data-place=hall]');
    expect(reader.text('[part=comment]')).to.equal(
      'Right! That is the author’s opinion. Nobody can show it.',
    );
    await pressAll(reader, [action('continue'), action('next-mark')]);
    expect(reader.text('[part=comment]')).to.equal('Now?');
  });
});
