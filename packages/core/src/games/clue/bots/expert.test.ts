import { expect, test } from 'vitest';
import { ENVELOPE, stage } from '../../../../test/clue-stage.js';
import { append, createBot, createMatch } from '../../../engine/index.js';
import { clue } from '../game.js';

const told = (...entries) => entries.flat().reduce(append, null);
const shown = (seat, ...cards) => cards.map((card) => ({ type: 'show', seat, to: 0, card }));
const undisproved = (seat, theory) => [
  { type: 'suggest', seat, ...theory },
  ...[1, 2].map((step) => ({ type: 'pass', seat: (seat + step) % 3 })),
  { type: 'undisproved', seat },
];
const MUSTARDS = ['mustard', 'lead-pipe', 'knife', 'library', 'dining-room', 'billiard-room'];
/** All is known but the room: the Ballroom or the Kitchen. */
const NEARLY = [
  ...shown(1, ...MUSTARDS),
  ...shown(2, 'white', 'green', 'wrench', 'candlestick', 'conservatory'),
];

/** The different moves that it plays here, under several seeds. */
function choices(table, seat = 0) {
  const moves = Array.from({ length: 8 }, (_, seed) =>
    createBot(clue, { level: 'expert', seed }).choose(table.view(seat), table.moves()),
  );
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}

test("it accuses once the envelope follows, even from others' suggestions", () => {
  const history = told(shown(1, ...MUSTARDS), undisproved(1, ENVELOPE));
  expect(choices(stage({ history }))).toEqual([{ type: 'accuse', ...ENVELOPE }]);
});

test('it names cards that nobody can hide behind, to test the one in doubt', () => {
  const table = stage({ pawns: { scarlet: 'study' }, history: told(NEARLY) });
  expect(choices(table)).toEqual([{ type: 'takePassage' }]);
  for (const { suspect, weapon } of choices(table.play({ type: 'takePassage' }))) {
    expect(['scarlet', 'peacock', 'plum']).toContain(suspect);
    expect(['rope', 'revolver']).toContain(weapon);
  }
});

test('it rolls rather than take a passage to a room that can tell it nothing', () => {
  const table = stage({ pawns: { scarlet: 'conservatory' }, history: told(NEARLY) });
  expect(choices(table)).toEqual([{ type: 'roll' }]);
});

test('it goes through a passage and back, where that is quicker than the walk', () => {
  const table = stage({ pawns: { scarlet: 'kitchen' }, history: told(NEARLY) });
  expect(choices(table)).toEqual([{ type: 'takePassage' }]);
});

test('it walks past rooms that can tell it nothing, toward one that can', () => {
  const table = stage({ pawns: { scarlet: { x: 6, y: 16 } }, history: told(NEARLY) }).roll(2);
  expect(table.moves()).toContainEqual({ type: 'move', to: 'billiard-room' });
  expect(choices(table)).toEqual([{ type: 'move', to: { x: 8, y: 16 } }]);
});

test('brought to a room, it stays to suggest only if that tells it something', () => {
  const types = (scarlet) =>
    choices(stage({ pawns: { scarlet }, summoned: [0], history: told(NEARLY) })).map(
      ({ type }) => type,
    );
  expect(new Set(types('ballroom'))).toEqual(new Set(['suggest']));
  expect(types('library')).toEqual(['roll']);
});

test('it shows a card that the asker has seen, else one that others have, and a room last', () => {
  const showing = (...entries) =>
    choices(
      stage({ pawns: { scarlet: 'library' }, summoned: [0], history: told(entries) }).play({
        type: 'suggest',
        suspect: 'mustard',
        weapon: 'knife',
      }),
      1,
    ).map(({ card }) => card);
  const toWhite = { type: 'show', seat: 1, to: 2, card: 'knife' };
  expect(showing().sort()).toEqual(['knife', 'mustard']);
  expect(showing(toWhite)).toEqual(['knife']);
  expect(showing(toWhite, ...shown(1, 'library'))).toEqual(['library']);
});

test('it gambles on even odds only when a rival in the game is about to win', () => {
  const close = undisproved(1, { ...ENVELOPE, room: 'library' });
  const ending = (entries, out = []) => {
    const table = stage({ history: told(...entries), out }).roll(1);
    return new Set(choices(table.play(table.moves()[0])).map(({ type }) => type));
  };
  expect(ending([NEARLY, close, close])).toEqual(new Set(['accuse']));
  expect(ending([NEARLY, close])).toEqual(new Set(['endTurn']));
  expect(ending([NEARLY, close, close], [1])).toEqual(new Set(['endTurn']));
  expect(ending([close, close])).toEqual(new Set(['endTurn']));
});

test('it accuses on a hunch that rivals have not bluffed, until one is caught', () => {
  const ending = (...entries) => {
    const table = stage({ history: told(...entries) }).roll(1);
    return choices(table.play(table.moves()[0]));
  };
  const named = (suspect, room) => [
    { type: 'suggest', seat: 2, suspect, weapon: 'knife', room },
    { type: 'pass', seat: 0 },
    { type: 'show', seat: 1, to: 2, card: null },
  ];
  // Only seat 2 can hold the other of the two rooms, so it would not name that one.
  expect(ending(NEARLY, named('mustard', ENVELOPE.room))).toEqual([
    { type: 'accuse', ...ENVELOPE },
  ]);
  expect(ending(NEARLY, named('white', ENVELOPE.room))).toEqual([{ type: 'endTurn' }]);
});

test('it takes a rival who is not disproved, and does not accuse, to hold one of the cards', () => {
  const ending = (room) => {
    const table = stage({ history: told(NEARLY, undisproved(2, { ...ENVELOPE, room })) }).roll(1);
    return choices(table.play(table.moves()[0]));
  };
  const other = ENVELOPE.room === 'kitchen' ? 'ballroom' : 'kitchen';
  expect(ending(other)).toEqual([{ type: 'accuse', ...ENVELOPE }]);
});

test.each([2, 3, 4, 5, 6])('%i experts solve the case', (players) => {
  const match = createMatch(clue, { players, seed: 'experts' });
  const bot = createBot(clue, { level: 'expert', seed: players });
  for (let moves = 0; match.toMove !== null && moves < 1500; moves++) {
    const seat = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.legalMoves(seat)));
  }
  expect(match.outcome?.reason).toBe('solved');
});
