import { describe, expect, test } from 'vitest';
import { createMatch } from '../../../engine/index.js';
import { CARDS, clue, ROOMS, SUSPECTS, WEAPONS } from '../index.js';
import { ENVELOPE, stage, WRONG } from '../../../../test/clue-stage.js';

const seeds = [...Array(30).keys()];
const accuseWrongly = { type: 'accuse', ...WRONG };
const suggest = (suspect, weapon) => ({ type: 'suggest', suspect, weapon });
const [pass, endTurn, decline] = ['pass', 'endTurn', 'decline'].map((type) => ({ type }));
const takePassage = { type: 'takePassage' };

/** Scarlet has just come into the kitchen, by its passage. */
const inKitchen = (pawns = {}) =>
  stage({ pawns: { scarlet: 'study', ...pawns } }).play(takePassage);

function revealedIn(setup) {
  const match = createMatch(clue, setup);
  while (!match.outcome) match.play(match.toMove, accuseWrongly);
  return match.view('spectator').revealed;
}

describe('setup', () => {
  test('the game is for 2 to 6, with six suspects, six weapons and nine rooms', () => {
    expect(clue.players).toEqual({ min: 2, max: 6 });
    expect([SUSPECTS, WEAPONS, ROOMS, [...new Set(CARDS)]].map((all) => all.length)).toEqual([
      6, 6, 9, 21,
    ]);
  });

  test('one card of each kind goes into the envelope, and any card can', () => {
    const envelopes = Array.from(
      { length: 100 },
      (_, seed) => revealedIn({ players: 2, seed }).envelope,
    );
    for (const [kind, cards] of Object.entries({
      suspect: SUSPECTS,
      weapon: WEAPONS,
      room: ROOMS,
    })) {
      expect(new Set(envelopes.map((envelope) => envelope[kind]))).toEqual(new Set(cards));
    }
  });

  test.each([[[9, 9]], [[6, 6, 6]], [[5, 5, 4, 4]], [[4, 4, 4, 3, 3]], [[3, 3, 3, 3, 3, 3]]])(
    'the other 18 are dealt round, and the sizes of the hands are public: %j',
    (sizes) => {
      const match = createMatch(clue, { players: sizes.length, seed: 1 });
      expect(match.view('spectator').handSizes).toEqual(sizes);
      expect(sizes.map((_, seat) => match.view(seat).hand.length)).toEqual(sizes);
    },
  );

  test('all six pawns stand on their starts, played or not', () => {
    expect(createMatch(clue, { players: 2 }).view(0).pawns).toEqual({
      scarlet: { x: 16, y: 0 },
      mustard: { x: 23, y: 7 },
      white: { x: 14, y: 24 },
      green: { x: 9, y: 24 },
      peacock: { x: 0, y: 18 },
      plum: { x: 0, y: 5 },
    });
  });

  test('the weapons go to six different rooms, at random', () => {
    const deals = seeds.map((seed) =>
      Object.values(createMatch(clue, { players: 2, seed }).view(0).weapons),
    );
    for (const rooms of deals) expect(new Set(rooms).size).toBe(6);
    expect(new Set(deals.flat())).toEqual(new Set(ROOMS));
  });

  test('players choose their suspects, and the rest take the free ones', () => {
    const match = createMatch(clue, { players: 3, suspects: ['mustard'] });
    expect(match.view(0).suspects).toEqual(['mustard', 'scarlet', 'white']);
  });

  test('Scarlet opens, from any seat', () => {
    expect(createMatch(clue, { players: 2, suspects: ['plum', 'scarlet'] }).toMove).toBe(1);
  });

  test("without Scarlet the next suspect in play opens, and turns go in the suspects' order", () => {
    const match = createMatch(clue, { players: 3, seed: 1, suspects: ['plum', 'white', 'green'] });
    while (!match.outcome) match.play(match.toMove, accuseWrongly);
    expect(match.view(0).log.map((entry) => entry.seat)).toEqual([1, 2, 0]);
  });

  test.each([['plum'], [['plum', 'plum']], [['boddy']], [['plum', 'green', 'white']], [null]])(
    'the suspects cannot be %j for two players',
    (suspects) => {
      expect(() => createMatch(clue, { players: 2, suspects })).toThrow(
        /"suspects" accepts up to 2/,
      );
    },
  );
});

describe('moving', () => {
  test('one die is rolled, and the pawn moves that many squares', () => {
    const dice = seeds.map((seed) => {
      const match = createMatch(clue, { players: 2, seed });
      match.play(0, { type: 'roll' });
      const [move] = match.legalMoves(0);
      match.play(0, move);
      const { die, log, pawns } = match.view(1);
      expect(log[1].path).toHaveLength(die + 1);
      expect([log[1].path.at(-1), pawns.scarlet]).toEqual([move.to, move.to]);
      return die;
    });
    expect(new Set(dice)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test('a player who has rolled must move', () => {
    expect(stage().roll(3).types()).toEqual(['move']);
  });

  test.each([
    ['study', 'kitchen'],
    ['kitchen', 'study'],
    ['lounge', 'conservatory'],
    ['conservatory', 'lounge'],
  ])('a passage leads from the %s to the %s, in place of a roll', (from, to) => {
    const table = stage({ pawns: { scarlet: from } }).play(takePassage);
    expect(table.view()).toMatchObject({ phase: 'suggesting', die: null, pawns: { scarlet: to } });
  });

  test('only a corner room has a passage', () => {
    const open = ROOMS.filter((scarlet) =>
      stage({ pawns: { scarlet } }).types().includes('takePassage'),
    );
    expect(open).toEqual(['study', 'lounge', 'conservatory', 'kitchen']);
  });

  test('with every door blocked the player waits, or may accuse', () => {
    const table = stage({
      pawns: { scarlet: 'library', plum: { x: 7, y: 8 }, green: { x: 3, y: 11 } },
    });
    expect(table.types()).toEqual(['wait', 'accuse']);
    expect(table.play({ type: 'wait' }).view()).toMatchObject({ phase: 'starting', toMove: 1 });
  });

  test('with every door blocked the player may still take a passage', () => {
    const table = stage({ pawns: { scarlet: 'study', plum: { x: 6, y: 4 } } });
    expect(table.types()).toEqual(['takePassage', 'wait', 'accuse']);
  });

  test('with one door free the player cannot wait', () => {
    expect(stage({ pawns: { scarlet: 'library', plum: { x: 7, y: 8 } } }).types()).toEqual([
      'roll',
      'accuse',
    ]);
  });

  test('a pawn hemmed in on the corridor waits too', () => {
    expect(stage({ pawns: { plum: { x: 16, y: 1 } } }).types()).toEqual(['wait', 'accuse']);
  });

  test('unplayed pawns block too', () => {
    const table = stage({
      pawns: { scarlet: { x: 7, y: 0 }, plum: { x: 7, y: 2 }, green: { x: 8, y: 2 } },
    }).roll(3);
    expect(table.moves()).toEqual([{ type: 'move', to: { x: 8, y: 1 } }]);
  });
});

describe('suggesting', () => {
  test('on entering a room a player may name any suspect and any weapon, their own cards too', () => {
    const table = stage({ pawns: { scarlet: { x: 17, y: 6 } } })
      .roll(1)
      .play({ type: 'move', to: 'lounge' });
    const all = SUSPECTS.flatMap((suspect) => WEAPONS.map((weapon) => suggest(suspect, weapon)));
    expect(table.moves('suggest')).toEqual(all);
  });

  test('a suggestion names the room that the player is in', () => {
    expect(inKitchen().play(suggest('plum', 'rope')).view().suggestion).toEqual({
      suspect: 'plum',
      weapon: 'rope',
      room: 'kitchen',
    });
  });

  test('a player need not suggest', () => {
    expect(inKitchen().play(decline).types()).toEqual(['endTurn', 'accuse']);
  });

  test('nobody suggests from the corridor', () => {
    expect(
      stage()
        .roll(1)
        .play({ type: 'move', to: { x: 16, y: 1 } })
        .types(),
    ).toEqual(['endTurn', 'accuse']);
  });

  test('the pawn and the weapon are brought to the room, and stay', () => {
    const view = inKitchen().play(suggest('plum', 'revolver'), pass, pass, endTurn).view();
    expect([view.pawns.plum, view.weapons.revolver]).toEqual(['kitchen', 'kitchen']);
  });

  test('the asking starts on the left, and a player with none of the cards is asked and passes', () => {
    const table = inKitchen().play(suggest('green', 'revolver'));
    expect([table.view().toMove, table.moves()]).toEqual([1, [pass]]);
    expect(table.play(pass).view().toMove).toBe(2);
  });

  test('a player who holds any of the cards must show one, of their choice', () => {
    expect(inKitchen().play(suggest('mustard', 'knife')).moves()).toEqual([
      { type: 'show', card: 'mustard' },
      { type: 'show', card: 'knife' },
    ]);
  });

  test('the first card shown ends the asking', () => {
    const table = inKitchen().play(suggest('mustard', 'wrench'), { type: 'show', card: 'mustard' });
    expect(table.view()).toMatchObject({ phase: 'concluding', toMove: 0, suggestion: null });
  });

  test('everyone sees who passed and who showed, but the card goes to the suggester alone', () => {
    const table = inKitchen().play(suggest('green', 'revolver'), pass, {
      type: 'show',
      card: 'green',
    });
    for (const [viewer, card] of [
      [0, 'green'],
      [1, null],
      [2, 'green'],
      ['spectator', null],
    ]) {
      expect(table.view(viewer).log.slice(-2)).toEqual([
        { type: 'pass', seat: 1 },
        { type: 'show', seat: 2, to: 0, card },
      ]);
    }
  });

  test('when all pass, the suggester is not asked and the suggestion stands', () => {
    const view = inKitchen().play(suggest('scarlet', 'rope'), pass, pass).view();
    expect([view.phase, view.log.at(-1)]).toEqual(['concluding', { type: 'undisproved', seat: 0 }]);
  });

  test('there is one suggestion for each entry, in that turn or the next', () => {
    const table = inKitchen().play(suggest('scarlet', 'rope'), pass, pass);
    expect(table.types()).not.toContain('suggest');
    table.play(endTurn, accuseWrongly, accuseWrongly);
    expect([table.view().toMove, table.types()]).toEqual([0, ['roll', 'takePassage', 'accuse']]);
  });

  const mustardNamed = (pawns?) =>
    inKitchen(pawns).play(suggest('mustard', 'rope'), { type: 'show', card: 'mustard' }, endTurn);

  test('a player brought to another room may suggest there instead of moving', () => {
    const table = mustardNamed();
    expect(table.types()).toEqual(['roll', 'takePassage', 'suggest', 'accuse']);
    expect(table.play(suggest('plum', 'revolver'), pass, pass).types()).toEqual([
      'endTurn',
      'accuse',
    ]);
  });

  test('a player named in the room where they already stood may not', () => {
    expect(mustardNamed({ mustard: 'kitchen' }).types()).not.toContain('suggest');
  });

  test('the right to suggest without moving lasts one turn', () => {
    const table = mustardNamed().play(takePassage, decline, endTurn, accuseWrongly, accuseWrongly);
    expect([table.view().toMove, table.types()]).toEqual([1, ['roll', 'takePassage', 'accuse']]);
  });
});

describe('accusing', () => {
  test('any three cards may be named, from anywhere, before or after moving', () => {
    expect(stage().moves('accuse')).toHaveLength(6 * 6 * 9);
    expect(inKitchen().play(decline).moves('accuse')).toHaveLength(6 * 6 * 9);
  });

  test("nobody accuses in another player's turn", () => {
    expect(inKitchen().play(suggest('plum', 'rope')).types()).toEqual(['pass']);
  });

  test('a right accusation wins, and turns the cards face up', () => {
    const view = stage()
      .play(accuseWrongly, { type: 'accuse', ...ENVELOPE })
      .view('spectator');
    expect(view.outcome).toEqual({ winners: [1], reason: 'solved' });
    expect(view.revealed.envelope).toEqual(ENVELOPE);
  });

  test.each(Object.entries(WRONG))('a wrong %s alone makes it wrong', (kind, card) => {
    expect(
      stage()
        .play({ type: 'accuse', ...ENVELOPE, [kind]: card })
        .view().out,
    ).toEqual([0]);
  });

  test('it is named aloud, and checked in secret', () => {
    const { log, revealed } = stage().play(accuseWrongly).view(1);
    expect([log, revealed]).toEqual([[{ ...accuseWrongly, seat: 0, right: false }], null]);
  });

  test('a wrong accuser takes no more turns, and their pawn leaves the board', () => {
    const table = stage({ pawns: { mustard: 'study', white: 'study' } }).play(accuseWrongly);
    table.play(takePassage, decline, endTurn, takePassage, decline, endTurn);
    expect(table.view()).toMatchObject({ toMove: 1, pawns: { scarlet: null } });
  });

  const scarletOut = () =>
    stage({ pawns: { mustard: 'study' } }).play(
      accuseWrongly,
      takePassage,
      suggest('scarlet', 'revolver'),
    );

  test('a wrong accuser still shows cards when asked', () => {
    const table = scarletOut().play(pass);
    expect([table.view().toMove, table.moves()]).toEqual([0, [{ type: 'show', card: 'scarlet' }]]);
  });

  test("naming a wrong accuser's suspect still brings the pawn to the room", () => {
    expect(scarletOut().view().pawns.scarlet).toBe('kitchen');
  });

  test('the last player left must still accuse rightly', () => {
    const table = stage().play(accuseWrongly, accuseWrongly);
    expect(table.view()).toMatchObject({ outcome: null, toMove: 2 });
    expect(table.play({ type: 'accuse', ...ENVELOPE }).view().outcome.winners).toEqual([2]);
  });

  test('if all accuse wrongly, nobody wins', () => {
    const table = stage().play(accuseWrongly, accuseWrongly, accuseWrongly);
    expect(table.view().outcome).toEqual({ winners: [], reason: 'unsolved' });
  });
});
