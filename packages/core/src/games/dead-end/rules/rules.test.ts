import { describe, expect, test } from 'vitest';
import { at, below, stage, walk } from '../../../../test/dead-end-stage.js';
import { createMatch } from '../../../engine/index.js';
import { CHAIRS, deadEnd, DECK, DOOR, HEIRS, springs, TRAP_SPACES, TRAPS } from '../index.js';
import { deal } from './setup.js';

const [draw, keep, keepPortrait, changePortrait] = [
  'draw',
  'keep',
  'keepPortrait',
  'changePortrait',
].map((type) => ({ type }));
const spring = (card) => ({ type: 'spring', card });
const seeds = [...Array(60).keys()];
const logged = (table, type, seat = 0) =>
  table.view(seat).log.filter((entry) => entry.type === type);

/** Of three players, seat 0 has the butler and friend, 1 the maid and chauffeur, 2 the doctor. */
const PAWNS = {
  butler: at(4, 2),
  maid: below('stairs'),
  doctor: at(8, 2),
  friend: at(0, 9),
  chauffeur: at(12, 9),
};
const inPlay = (rest = {}) => stage({ pawns: PAWNS, ...rest });
const maidOnStairs = (hand, rest = {}) =>
  inPlay({ hands: [hand, ...Array((rest.players ?? 3) - 1).fill([])], ...rest }).land(
    'maid',
    'stairs',
  );

describe('setup', () => {
  test('the deck has 10 Detectives, 4 wild cards, and one for each trap and each pair', () => {
    const cards = DECK.filter((card) => card !== 'detective');
    const springing = (count) =>
      cards.filter((card) => TRAPS.filter((trap) => springs(card, trap)).length === count);
    expect([DECK.length, cards.length, springing(5).length]).toEqual([29, 19, 4]);
    expect([new Set(springing(1)).size, new Set(springing(2)).size]).toEqual([5, 10]);
  });

  test.each([
    [2, 4],
    [3, 4],
    [4, 3],
  ])('%i players each see %i Character cards, their own', (players, cards) => {
    const match = createMatch(deadEnd, { players, seed: 1 });
    for (let seat = 0; seat < players; seat++) {
      expect(Object.values(match.view(seat).owners)).toEqual(Array(cards).fill(seat));
    }
    expect(match.view('spectator').owners).toEqual({});
  });

  test('two players each hold two more cards, which neither of them sees', () => {
    const { faceDown, owners } = deal({ players: 2, seed: '1' });
    expect(faceDown.map((heir) => owners[heir]).sort()).toEqual([0, 0, 1, 1]);
    const match = createMatch(deadEnd, { players: 2, seed: '1' });
    const seen = { ...match.view(0).owners, ...match.view(1).owners };
    expect(faceDown.filter((heir) => heir in seen)).toEqual([]);
    expect(match.view(0).faceDown).toBeNull();
  });

  test('the pawns fill the twelve chairs, and the detective is 13 steps away', () => {
    const { pawns, detective } = createMatch(deadEnd, { players: 4 }).view(0);
    expect(Object.values(pawns)).toEqual(expect.arrayContaining([...CHAIRS]));
    expect([CHAIRS.length, detective]).toEqual([12, 13]);
  });

  test('chance decides the chairs, the favourite and who starts', () => {
    const views = seeds.map((seed) => createMatch(deadEnd, { players: 4, seed }).view(0));
    const kinds = (read) => new Set(views.map((view) => JSON.stringify(read(view)))).size;
    expect(kinds(({ pawns }) => pawns.cat)).toBeGreaterThan(9);
    expect(kinds(({ favourite }) => favourite)).toBeGreaterThan(9);
    expect(kinds(({ toMove }) => toMove)).toBe(4);
  });
});

describe('a turn', () => {
  const counts = (table) => new Set(table.walks().map(({ steps }) => steps));
  const heirs = (table) => new Set(table.walks().map(({ heir }) => heir));

  test("either die may go first, to anyone's pawn", () => {
    const table = inPlay().roll(3, 1);
    expect([counts(table), heirs(table)]).toEqual([new Set([1, 3]), new Set(Object.keys(PAWNS))]);
  });

  test('the other die goes to a different pawn, and then the turn passes', () => {
    const table = inPlay()
      .roll(3, 1)
      .play(walk('butler', 1, at(5, 2)));
    expect(counts(table)).toEqual(new Set([3]));
    expect(heirs(table)).not.toContain('butler');
    expect(table.play(walk('friend', 3, at(0, 6))).view()).toMatchObject({
      phase: 'rolling',
      toMove: 1,
    });
  });

  test('on doubles one pawn may move by the total, which uses both dice', () => {
    const table = inPlay().roll(1, 1).play(keepPortrait);
    expect(counts(table)).toEqual(new Set([1, 2]));
    expect(table.play(walk('butler', 2, at(6, 2))).view().toMove).toBe(1);
  });

  test('on doubles two pawns may still move, by a die each', () => {
    const table = inPlay()
      .roll(1, 1)
      .play(keepPortrait, walk('butler', 1, at(5, 2)));
    expect([table.view().toMove, counts(table)]).toEqual([0, new Set([1])]);
  });

  test('changing the portrait is optional, comes first, and is in addition to moving', () => {
    expect(inPlay().roll(2, 2).moves()).toEqual([keepPortrait, changePortrait]);
    expect(inPlay().roll(2, 2).play(keepPortrait).view().favourite).toBe('butler');
    const table = inPlay().roll(2, 2).play(changePortrait);
    expect(table.view()).toMatchObject({ favourite: 'maid', phase: 'moving', dice: [2, 2] });
    expect(table.state().portraits.at(-1)).toBe('butler');
  });

  test('a die with no legal move is lost', () => {
    // The seated butler has one free square, and no way on from it.
    const penned = stage({ pawns: { butler: at(4, 5), maid: at(3, 4), doctor: at(3, 6) } }).roll(
      4,
      5,
    );
    expect(penned.view()).toMatchObject({ phase: 'rolling', toMove: 1 });
    expect(logged(penned, 'lostDie')).toHaveLength(1);
  });
});

describe('traps', () => {
  test('a pawn that passes over a trap is not at risk', () => {
    expect(
      inPlay()
        .roll(2, 3)
        .play(walk('maid', 2, at(11, 1)))
        .view().phase,
    ).toBe('moving');
  });

  test('the mover may play any matching card, or draw', () => {
    const hand = ['statue', 'wild', 'bookcase+stairs', 'stairs', 'wild', 'statue+fireplace'];
    expect(maidOnStairs(hand).moves()).toEqual([
      draw,
      ...['wild', 'bookcase+stairs', 'stairs'].map(spring),
    ]);
  });

  test('a sprung trap spends the card, sends the pawn to the couch and shows who held it', () => {
    const table = maidOnStairs(['stairs', 'statue']).play(spring('stairs'));
    expect(table.view(2)).toMatchObject({ pawns: { maid: null }, owners: { maid: 1 } });
    expect([table.view().hand, table.state().discards]).toEqual([['statue'], ['stairs']]);
  });

  test('the trap is settled before the other die is moved', () => {
    const table = maidOnStairs(['stairs']);
    expect(table.walks()).toEqual([]);
    expect(table.play(spring('stairs')).view()).toMatchObject({ phase: 'moving', dice: [2] });
  });

  test('a drawn card that matches may be played at once, or kept', () => {
    const table = maidOnStairs([], { pile: ['wild'] }).play(draw);
    expect(table.moves()).toEqual([keep, spring('wild')]);
    expect(table.play(keep).view()).toMatchObject({
      hand: ['wild'],
      pawns: { maid: TRAP_SPACES.stairs },
    });
  });

  test('after drawing, a card that was already in hand cannot be played', () => {
    expect(
      maidOnStairs(['stairs'], { pile: ['statue'] })
        .play(draw)
        .moves(),
    ).toEqual([keep]);
  });

  test('a Detective card is shown, moves him a step, is discarded, and another is drawn', () => {
    const table = maidOnStairs([], { pile: ['detective', 'detective', 'statue', 'wild'] }).play(
      draw,
    );
    expect(table.view()).toMatchObject({ detective: 11, hand: ['statue'], pile: 1 });
    expect(logged(table, 'detective', 1).map(({ stepsLeft }) => stepsLeft)).toEqual([12, 11]);
    expect(table.state().discards).toEqual(['detective', 'detective']);
  });

  test('the discards are reshuffled when the pile runs out', () => {
    const table = maidOnStairs([], { pile: [], discards: ['statue', 'statue'] }).play(draw);
    expect(table.state()).toMatchObject({
      pile: ['statue'],
      discards: [],
      hands: [['statue'], [], []],
    });
  });

  test('with every trap card in a hand, a draw brings the detective to the door', () => {
    const table = maidOnStairs([], { pile: ['detective'] }).play(draw);
    expect(table.view()).toMatchObject({ phase: 'detectiveArrived', hand: [] });
  });

  test('a pawn left on a trap must leave and land again to be at risk', () => {
    const table = inPlay({ pawns: { ...PAWNS, maid: TRAP_SPACES.stairs } }).roll(4, 1);
    expect(table.walks().map(({ to }) => to)).not.toContainEqual(TRAP_SPACES.stairs);
    expect(table.play(walk('butler', 1, at(5, 2))).view()).toMatchObject({
      phase: 'moving',
      trap: null,
    });
  });

  test('when the favourite dies, the next portrait hangs', () => {
    const table = maidOnStairs(['wild'], {
      favourite: 'maid',
      portraits: ['maid', 'doctor', 'butler'],
    });
    expect(table.play(spring('wild')).view().favourite).toBe('doctor');
  });

  test("a dead heir's portrait never comes up", () => {
    const table = maidOnStairs(['wild']).play(spring('wild'), walk('butler', 2, at(6, 2)));
    expect(table.roll(1, 1).play(changePortrait).view().favourite).toBe('doctor');
  });
});

describe('a bluff', () => {
  function seenByOthers(hand, top) {
    const table = maidOnStairs([hand], { pile: [top, 'bookcase'] });
    const look = () => [1, 2, 'spectator'].map(table.view);
    return [look(), (table.play(draw), look()), (table.play(keep), look())];
  }

  test("drawing with the right card in hand leaves others' views, phases and logs the same", () => {
    expect(seenByOthers('stairs', 'statue')).toEqual(seenByOthers('fireplace', 'statue'));
  });

  test("keeping the right card leaves others' views, phases and logs the same", () => {
    expect(seenByOthers('fireplace', 'stairs')).toEqual(seenByOthers('fireplace', 'statue'));
  });

  test('is shown to everyone at the end, with every owner', () => {
    const pawns = { ...PAWNS, butler: at(6, 11) };
    const table = maidOnStairs(['stairs'], { pawns, pile: ['statue'] }).play(
      draw,
      keep,
      walk('butler', 2, DOOR),
    );
    expect(logged(table, 'draw', 2)).toMatchObject([{ card: 'statue', bluff: true }]);
    expect(logged(table, 'keep', 2)).toMatchObject([{ bluff: false }]);
    expect(Object.keys(table.view(2).owners)).toEqual(HEIRS);
  });
});

describe('a player with no living heir', () => {
  const { butler, maid, doctor, friend } = PAWNS;

  test('is out, discards their trap cards and takes no more turns', () => {
    const table = maidOnStairs([], {
      pawns: { butler, maid, doctor },
      hands: [['wild'], ['statue'], []],
    });
    table.play(spring('wild'), walk('butler', 2, at(6, 2)));
    expect(table.view()).toMatchObject({ out: [1], toMove: 2, handSizes: [0, 0, 0] });
    expect(table.state().discards).toEqual(['wild', 'statue']);
  });

  test('loses the other die, if they knocked off their own last heir', () => {
    const table = stage({
      pawns: { doctor, maid: butler, butler: maid },
      hands: [['wild'], [], []],
    });
    expect(table.land('butler', 'stairs').play(spring('wild')).view()).toMatchObject({
      out: [0],
      phase: 'rolling',
      toMove: 1,
    });
  });

  test('plays on in a game of two', () => {
    const table = maidOnStairs(['wild'], { players: 2, pawns: { butler, maid, doctor } });
    table.play(spring('wild'), walk('butler', 2, at(6, 2)));
    expect(table.view()).toMatchObject({ out: [], toMove: 1 });
  });

  test('leaves the last of three players to win at once, with two heirs alive', () => {
    const table = maidOnStairs(['wild'], { pawns: { butler, maid, friend } }).play(spring('wild'));
    expect(table.view().outcome).toEqual({ winners: [0], reason: 'lastAlive' });
  });
});

describe('the end', () => {
  test('the holder of the last heir alive wins', () => {
    const table = maidOnStairs(['wild'], {
      players: 2,
      pawns: { maid: PAWNS.maid, friend: PAWNS.friend },
    });
    expect(table.play(spring('wild')).view().outcome).toEqual({
      winners: [1],
      reason: 'lastAlive',
    });
  });

  test("the favourite's holder wins at the door, whoever moved them, with no exact count", () => {
    const table = stage({ pawns: { maid: at(5, 11), butler: at(4, 2) } })
      .roll(5, 6)
      .play(walk('maid', 5, DOOR));
    expect(table.view().outcome).toEqual({ winners: [1], reason: 'escaped' });
  });

  test('no other pawn may leave', () => {
    const table = inPlay({ pawns: { ...PAWNS, maid: at(6, 11) } }).roll(1, 2);
    expect(table.walks().map(({ to }) => to)).not.toContainEqual(DOOR);
  });

  test("the favourite's holder wins when the detective reaches the door", () => {
    const table = maidOnStairs([], {
      favourite: 'doctor',
      detective: 1,
      pile: ['detective', 'wild'],
    });
    expect(table.play(draw).view().outcome).toEqual({ winners: [2], reason: 'detectiveArrived' });
  });

  test('a face-down card stays face down when its heir dies', () => {
    const table = maidOnStairs(['wild'], { players: 2, faceDown: ['maid'] }).play(spring('wild'));
    for (const seat of [0, 1]) {
      expect(table.view(seat).owners).not.toHaveProperty('maid');
      expect(logged(table, 'spring', seat)).toMatchObject([{ owner: null }]);
    }
  });

  test('the face-down cards are turned up to find the winner', () => {
    const table = stage({
      players: 2,
      faceDown: ['maid'],
      pawns: { maid: at(6, 11), butler: at(4, 2) },
    });
    expect(
      table
        .roll(1, 2)
        .play(walk('maid', 1, DOOR))
        .view(),
    ).toMatchObject({ outcome: { winners: [1] }, faceDown: ['maid'], owners: { maid: 1 } });
  });
});

test('the ending tells whether the draw that brought the detective was a bluff', () => {
  const bluffOf = (hand) =>
    stage({
      pawns: { butler: below('statue'), maid: below('stairs') },
      hands: [hand, [], []],
      detective: 1,
      pile: ['detective'],
    })
      .land('maid', 'stairs')
      .play({ type: 'draw' })
      .view('spectator').lastBluff;
  expect([bluffOf(['stairs']), bluffOf(['statue'])]).toEqual([true, false]);
});
