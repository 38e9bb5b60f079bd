import { expect, test } from 'vitest';
import { ENVELOPE, stage } from '../../../../test/clue-stage.js';
import { append, createBot, createMatch } from '../../../engine/index.js';
import { clue } from '../game.js';

const distinct = (table, field) => new Set(table.casualChoices().map((move) => move[field]));
const only = (...values) => new Set(values);
const told = (...entries) => entries.reduce(append, null);
const shown = (card, to = 0) => ({ type: 'show', seat: 1, to, card });
const undisproved = (theory, seat = 0) => [
  { type: 'suggest', seat, ...theory },
  { type: 'undisproved', seat },
];
const suggesting = (...entries) =>
  stage({ pawns: { scarlet: 'study' }, history: told(...entries) }).play({ type: 'takePassage' });

test('it suggests, at random, a suspect and a weapon that are not in its hand', () => {
  expect(distinct(suggesting(), 'suspect')).toEqual(only('mustard', 'white', 'green', 'plum'));
  expect(distinct(suggesting(), 'weapon')).toEqual(
    only('lead-pipe', 'knife', 'wrench', 'candlestick', 'revolver'),
  );
});

test('it crosses off cards shown to it, and not those shown to others', () => {
  const table = suggesting(shown('mustard'), shown('green', 2));
  expect(distinct(table, 'suspect')).toEqual(only('white', 'green', 'plum'));
});

test('when nobody disproves it, the named cards that it does not hold are the answer', () => {
  const table = suggesting(...undisproved({ suspect: 'plum', weapon: 'rope', room: 'hall' }));
  expect(distinct(table, 'suspect')).toEqual(only('plum'));
  expect(distinct(table, 'weapon').size).toBe(5);
});

test("it learns nothing from another player's suggestion", () => {
  expect(distinct(suggesting(...undisproved(ENVELOPE, 1)), 'suspect').size).toBe(4);
});

test('it enters a room that it has not crossed off, and passes one that it has', () => {
  const table = stage({ pawns: { scarlet: { x: 17, y: 7 } } }).roll(2);
  expect(table.moves()).toContainEqual({ type: 'move', to: 'lounge' });
  expect(distinct(table, 'to')).toEqual(only('dining-room'));
});

test('it takes a passage only to a room that it has not crossed off', () => {
  expect(distinct(stage({ pawns: { scarlet: 'study' } }), 'type')).toEqual(only('takePassage'));
  expect(distinct(stage({ pawns: { scarlet: 'kitchen' } }), 'type')).toEqual(only('roll'));
});

test('with no such room in reach, it walks toward the nearest', () => {
  const table = stage({ pawns: { scarlet: { x: 17, y: 6 } } }).roll(1);
  for (const { to } of table.casualChoices()) expect(to).toEqual({ x: 17, y: 7 });
});

test('once it knows the room, any room will do', () => {
  const history = told(...undisproved({ suspect: 'scarlet', weapon: 'rope', room: 'kitchen' }));
  const table = stage({ pawns: { scarlet: { x: 17, y: 6 } }, history }).roll(1);
  expect(distinct(table, 'to')).toEqual(only('lounge'));
});

test('it shows a matching card at random', () => {
  const table = suggesting().play({ type: 'suggest', suspect: 'mustard', weapon: 'knife' });
  expect(distinct(table, 'card')).toEqual(only('mustard', 'knife'));
});

test('it accuses as soon as it knows all three, and no sooner', () => {
  const after = (weapon) =>
    suggesting().play(
      { type: 'suggest', suspect: 'plum', weapon },
      { type: 'pass' },
      { type: 'pass' },
    );
  for (const move of after('revolver').casualChoices()) {
    expect(move).toEqual({ type: 'accuse', ...ENVELOPE });
  }
  expect(distinct(after('rope'), 'type')).toEqual(only('endTurn'));
});

test('left alone with a player who holds both ends of a passage, it still finishes', () => {
  const match = createMatch(clue, { players: 4, seed: 'contest 18' });
  const bots = ['random', 'random', 'casual', 'random'].map((level, seat) =>
    createBot(clue, { level, seed: `contest 18 bot ${seat}` }),
  );
  for (let step = 0; step < 1000 && !match.outcome; step++) {
    const seat = match.toMove;
    match.play(seat, bots[seat].choose(match.view(seat), match.legalMoves(seat)));
  }
  expect(match.outcome).toEqual({ winners: [2], reason: 'solved' });
});
