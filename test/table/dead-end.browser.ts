import { expect } from '@open-wc/testing';
import { emulateMedia, setViewport } from '@web/test-runner-commands';
import {
  DECK,
  HEIRS,
  markAt,
  pathOf,
  trapAt,
  TRAPS,
} from '../../packages/core/src/games/dead-end/index.js';
import { createMatch, deadEnd, formatCode, replayMatch } from '../../packages/core/src/index.js';
import type { DeadEndMove, DeadEndView } from '../../packages/core/src/index.js';
import { Random } from '../../packages/core/src/engine/index.js';
import { action } from './driver.js';
import driver, { pawn, square } from './games/dead-end.js';
import { mount, mountPaused, people, until } from './page.js';

const { tag, perform } = driver;

/** Seeded play until `enough`: a move that is `preferred` where there is one, and else any. */
function playUntil(
  players: number,
  preferred: (move: DeadEndMove) => unknown,
  enough: (view: DeadEndView, moves: DeadEndMove[]) => unknown,
) {
  const match = createMatch(deadEnd, { players, seed: 'will' });
  const chance = Random.seeded('play');
  for (let seat = match.toMove; seat !== null; seat = match.toMove) {
    const moves = match.legalMoves(seat);
    if (enough(match.view(seat), moves)) break;
    const best = moves.filter(preferred);
    match.play(seat, chance.shuffle(best.length ? best : moves)[0]!);
  }
  return match;
}

type Played = ReturnType<typeof playUntil>;

const ruthless = (move: DeadEndMove) =>
  move.type === 'move' ? trapAt(move.to) : move.type === 'spring';
const codeAt = (record: ReturnType<Played['record']>, step: number) =>
  formatCode({ ...record, moves: record.moves.slice(0, step) });
/** One person, with bots in the other seats. */
const alone = (players: number, person: number | null) =>
  Array.from({ length: players }, (_, seat) => (seat === person ? 'You' : 'casual')).join();
const open = (match: Played) =>
  mount(tag, {
    code: formatCode(match.record()),
    players: alone(match.record().setup.players, match.toMove),
  });

/** Runs with every shuffle of `cards` rearranged. */
async function stacked<Result>(
  cards: readonly string[],
  rearrange: (shuffled: string[]) => string[],
  run: () => Result,
) {
  const { shuffle } = Random.prototype;
  Random.prototype.shuffle = function <Item>(this: Random, items: readonly Item[]) {
    const shuffled = shuffle.call(this, items);
    return ((items as unknown) === cards ? rearrange(shuffled as string[]) : shuffled) as Item[];
  };
  try {
    return await run();
  } finally {
    Random.prototype.shuffle = shuffle;
  }
}

/** All that a page shows and sends as it opens on a position, and the pauses that it sets. */
async function glimpse(code: string, players: string) {
  const page = await mountPaused(tag, { code, players, 'no-save': '' });
  page.element.remove();
  return { screen: page.root.innerHTML, events: page.details('game-start'), pauses: page.pauses };
}

describe('<dead-end-drive>', () => {
  describe('when every trap card fits, and when none does', () => {
    const withCards = <Result>(card: string, run: () => Result) =>
      stacked(DECK, (deck) => deck.map((each) => (each === 'detective' ? each : card)), run);
    const inBoth = async <Result>(run: () => Result) => [
      await withCards('wild', run),
      await withCards('chandelier', run),
    ];
    const keeps = ({ log }: DeadEndView, seat: number) =>
      log.filter((entry) => entry.type === 'keep' && entry.seat === seat).length;
    let record: ReturnType<Played['record']>;
    let bluffer: number;

    before(async () => {
      const spares = (move: DeadEndMove) =>
        move.type === 'move'
          ? trapAt(move.to) && trapAt(move.to) !== 'chandelier'
          : move.type !== 'spring';
      const match = await withCards('chandelier', () =>
        playUntil(
          3,
          spares,
          (view) => view.phase === 'rolling' && [0, 1, 2].some((seat) => keeps(view, seat) > 1),
        ),
      );
      record = match.record();
      bluffer = [0, 1, 2].find((seat) => keeps(match.view(seat), seat) > 1)!;
    });
    const lastDraw = () => record.moves.findLastIndex(({ type }) => type === 'draw');

    it('offers the mover a card to spring in one case only', async () => {
      const [holding, lacking] = await inBoth(async () => {
        const page = await mount(tag, { code: codeAt(record, lastDraw()), players: people(3) });
        await page.press(action('lift-curtain'));
        return page.all('[data-card]').length;
      });
      expect([holding, lacking]).to.eql([1, 0]);
    });

    it('shows a spectator the same DOM, events and pauses through a bluff', async () => {
      for (let step = lastDraw(); step <= record.moves.length; step++) {
        const [holding, lacking] = await inBoth(() =>
          glimpse(codeAt(record, step), alone(3, null)),
        );
        expect(holding!.pauses).to.not.eql([]);
        expect(holding).to.eql(lacking);
      }
    });

    it('asks for the same presses at a shared screen, with the same curtains, events and log', async () => {
      const [holding, lacking] = await inBoth(async () => {
        const from = lastDraw() - 1;
        const page = await mount(tag, {
          code: codeAt(record, from),
          players: people(3),
          'no-save': '',
        });
        const twin = replayMatch({ ...record, moves: record.moves.slice(0, from) });
        const curtains = [];
        for (const move of record.moves.slice(from)) {
          curtains.push(page.all('.curtain').length && page.root.innerHTML);
          if (curtains.at(-1)) await page.press(action('lift-curtain'));
          await perform(move, page.press, twin as never);
          twin.play(twin.toMove!, move);
        }
        expect(page.text('.curtain')).to.contain(`Seat ${((bluffer + 1) % 3) + 1}`);
        curtains.push(page.root.innerHTML);
        page.element.remove();
        return { curtains, events: page.details('game-move') };
      });
      expect(holding).to.eql(lacking);
    });

    it('shows a rival the same DOM, events and pauses, whatever the mover holds', async () => {
      // Only the mover's cards may differ here, since a rival sees their own.
      const drawn = await withCards('wild', () =>
        (replayMatch(record).view('spectator') as DeadEndView).log.filter(
          ({ type }) => type === 'draw',
        ),
      );
      const dealing = (card: string) => (deck: string[]) => {
        let draws = 0;
        return deck.map((each) =>
          each !== 'detective' && drawn[draws++]?.seat === bluffer ? card : each,
        );
      };
      for (let step = lastDraw(); step <= record.moves.length; step++) {
        const seenBy = (seat: number, card: string) =>
          stacked(DECK, dealing(card), () => glimpse(codeAt(record, step), alone(3, seat)));
        const rival = (bluffer + 1) % 3;
        expect(await seenBy(rival, 'wild')).to.eql(await seenBy(rival, 'chandelier'));
        expect(await seenBy(bluffer, 'wild')).to.not.eql(await seenBy(bluffer, 'chandelier'));
      }
    });
  });

  it('shows the face-down cards to nobody, their owners included, until the end', async () => {
    const record = playUntil(2, ruthless, () => false).record();
    const { length } = record.moves;
    // A deal shuffles the heirs twice: first the Character cards, then the portraits.
    let shuffles = 0;
    const swap = (cards: string[]) =>
      shuffles++ % 2 ? cards : [...cards.slice(0, 8), ...cards.slice(8).reverse()];
    for (const person of [0, 1, null]) {
      for (const step of [0, length >> 1, length - 1, length]) {
        const look = () => glimpse(codeAt(record, step), alone(2, person));
        const [dealt, swapped] = [await look(), await stacked(HEIRS, swap, look)];
        if (step < length) expect(swapped).to.eql(dealt);
        else expect(swapped.screen).to.not.equal(dealt.screen);
      }
    }
  });

  it('lights just the squares that a pawn can reach, and draws the way through a passage', async () => {
    const tunnels = (view: DeadEndView, move: DeadEndMove) =>
      move.type === 'move' &&
      move.steps === Math.min(...view.dice) &&
      pathOf(view, move).filter((each) => markAt(each) === 'o').length > 1;
    const match = playUntil(3, ruthless, (view, moves) =>
      moves.some((move) => tunnels(view, move)),
    );
    const moves = match.legalMoves(match.toMove!).filter((move) => move.type === 'move');
    const { heir, to } = moves.find((move) => tunnels(match.view(0), move))!;
    const page = await open(match);
    await page.press(pawn(heir));
    const reached = moves.filter((move) => move.heir === heir).map(({ to }) => `${to.x},${to.y}`);
    expect(page.all('[data-place]').map(({ dataset }) => dataset.place)).to.have.members([
      ...new Set(reached),
    ]);
    page.need(square(to)).dispatchEvent(new FocusEvent('focus'));
    await page.element.updateComplete;
    expect(page.need('.planned [stroke-dasharray]').getAttribute('d')).to.match(/^M/);
  });

  it('takes the keyboard from a pawn straight to its squares', async () => {
    const page = await open(playUntil(3, ruthless, ({ phase }) => phase === 'moving'));
    await page.pressByKeys('[data-heir][role=button]');
    await until(() => page.root.activeElement?.matches('[data-place]'));
  });

  it('lets the arrows reach every lit square', async () => {
    const page = await open(
      playUntil(
        3,
        ruthless,
        ({ phase, dice, step }) => phase === 'moving' && step > 30 && dice.includes(6),
      ),
    );
    for (const { dataset } of page.all('[data-heir][role=button]')) {
      await page.press(pawn(dataset.heir!));
      const lit = page.all('[data-place]');
      const reached = new Set(lit.slice(0, 1));
      for (const from of reached) {
        for (const way of ['Left', 'Right', 'Up', 'Down']) {
          from.focus();
          from.dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${way}`, bubbles: true }));
          reached.add(page.root.activeElement as HTMLElement);
        }
      }
      expect(reached.size, dataset.heir).to.equal(lit.length);
    }
  });

  const sprung = (trap: string) =>
    playUntil(
      2,
      (move) => (move.type === 'move' ? trapAt(move.to) === trap : move.type === 'spring'),
      ({ log }) => log.some((entry) => entry.type === 'spring' && entry.trap === trap),
    );

  it('gives each trap an animation of its own, and none under reduced motion', async () => {
    const acts = new Set<string>();
    for (const trap of TRAPS) {
      const page = await open(sprung(trap));
      const animations = page.need(`[data-trap=${trap}]`).getAnimations({ subtree: true });
      acts.add(`${animations.map((each) => (each as CSSAnimation).animationName)}`);
      page.element.remove();
    }
    expect(acts.size).to.equal(TRAPS.length);
    await emulateMedia({ reducedMotion: 'reduce' });
    const page = await open(sprung('stairs'));
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(page.root.querySelector('[data-trap]')).to.equal(null);
  });

  it('ends by naming every owner and every bluff', async () => {
    const match = playUntil(
      3,
      (move) => (move.type === 'move' ? trapAt(move.to) : move.type !== 'spring'),
      () => false,
    );
    const { owners, log, lastBluff } = match.view('spectator');
    const page = await mount(tag, { code: formatCode(match.record()), players: people(3) });
    expect(page.all('.holdings ul').map(({ children }) => children.length)).to.eql([4, 4, 4]);
    expect(page.all('.holdings ul')[owners.cat!]!.textContent).to.contain('Cat');
    const bluffs = log.filter(
      (entry, index) =>
        entry.type === 'keep' &&
        [entry, log[index - 1]!].some((each) => 'bluff' in each && each.bluff),
    );
    expect(bluffs.length).to.be.above(1);
    const lines = page.all('.bluffs li').map(({ textContent }) => textContent);
    const told = lines.reduce((sum, line) => sum + Number(/(\d+) times/.exec(line)?.[1] ?? 1), 0);
    expect([lastBluff, told]).to.eql([true, bluffs.length + 1]);
    expect(new Set(lines).size).to.equal(lines.length).and.be.below(told);
  });

  it('tells of a secret passage in the log, and only where one was taken', async () => {
    const isSecret = (entry) =>
      entry.type === 'move' &&
      entry.path.some(
        (to, step) => step && markAt(to) === 'o' && markAt(entry.path[step - 1]) === 'o',
      );
    const match = playUntil(3, ruthless, ({ log }) => log.filter(isSecret).length === 2);
    expect((await open(match)).text('.log').match(/secret passage/g)).to.have.length(2);
  });

  it('names each trap card in the hand, and each rival with the heirs that they have left', async () => {
    const match = playUntil(
      3,
      ruthless,
      ({ hand, pawns }) =>
        hand.length > 0 && hand[0] !== 'wild' && HEIRS.some((heir) => !pawns[heir]),
    );
    const { hand, pawns } = match.view(match.toMove!);
    const page = await open(match);
    for (const trap of hand[0]!.split('+'))
      expect(page.text('.traps span:not(.unseen)').toLowerCase()).to.contain(trap);
    const left = page.all('.seats small').map(({ textContent }) => parseInt(textContent) || 0);
    expect(left[0]! + left[1]! + left[2]!).to.equal(HEIRS.filter((heir) => pawns[heir]).length);
  });

  it('keeps the board, the prompt and the actions on one phone screen', async () => {
    await setViewport({ width: 320, height: 568 });
    document.body.style.margin = '0';
    const page = await open(playUntil(4, ruthless, ({ phase }) => phase === 'moving'));
    const top = page.need('.stage').getBoundingClientRect().top;
    expect(page.need('.actions').getBoundingClientRect().bottom - top).to.be.below(500);
  });
});

describe('traps that are still shut', () => {
  const isShown = (page) => [
    page.all('.padlocks').length > 0,
    /Traps are shut/.test(page.text('.prompt')),
  ];

  it('have padlocks and a word in the prompt, until the opening is over', async () => {
    const moving = (opening: boolean) =>
      playUntil(3, ruthless, (view) => view.phase === 'moving' && view.opening === opening);
    const opening = moving(true);
    const page = await open(opening);
    expect(isShown(page)).to.eql([true, true]);
    await page.press(pawn(opening.legalMoves(opening.toMove)[0].heir));
    expect(page.text('.prompt')).to.match(/^Traps are shut. Press a lit square/);
    expect(isShown(await open(moving(false)))).to.eql([false, false]);
  });
});
