import { expect, test } from 'vitest';
import { stage, webOf } from '../../../../test/moriarty-stage.js';
import { isProtected, unsolvedIn } from '../index.js';

const to = (tile) => ({ type: 'move', to: tile });
const web = webOf('moriarty docks informant1 letter', 'key', 'glove', 'theft', 'arson');
const table = (on, rest = {}) => stage({ web, on, ...rest });
/** The last piece's turn ends, and the first one's begins. */
const begun = (on, rest = {}) =>
  table(on, { phase: 'scheming', turn: 2, pending: ['sailor'], ...rest }).play('reveal');

test('Holmes has any number of moves', () => {
  const staged = table({ holmes: 'letter', adler: 'key', watson: 'glove' });
  expect(staged.play(to('docks'), to('letter'), to('docks')).moves('move')).toHaveLength(3);
});

test('Watson alone protects his tile and one connected to it, until his next turn', () => {
  const on = { watson: 'letter', adler: 'key', holmes: 'glove' };
  const staged = table(on, { deck: ['letter', 'informant'] }).play('endTurn');
  expect(staged.moves()).toEqual([{ type: 'straddle', tile: 'informant1' }]);
  const { pieces, web: after } = staged.play('straddle', 'reveal', 'reveal').state();
  expect(after).toEqual(web);
  expect(isProtected(begun(on, { pieces }).state(), 'letter')).toBe(false);
});

test('Mycroft sees Moriarty’s cards as his turn begins, and nobody else does', () => {
  const staged = begun(
    { mycroft: 'letter', adler: 'key', holmes: 'glove' },
    { deck: ['crime', 'nurse', 'docks'] },
  );
  expect([staged.view(0).foreseen, staged.view(1).foreseen]).toEqual([['crime', 'nurse'], []]);
});

test('Mycroft puts a card under the deck for each Crime that he solves', () => {
  const staged = table(
    { mycroft: 'letter', adler: 'key', holmes: 'glove' },
    { pending: ['crime', 'nurse'] },
  );
  const { pending, deck } = staged
    .play({ type: 'attach', tile: 'theft' }, 'endTurn', { card: 'crime' })
    .state();
  expect([pending, deck.at(-1)]).toEqual([['nurse'], 'crime']);
});

test('Mycroft earns nothing by solving one Crime at the cost of another', () => {
  const solved = webOf('moriarty docks informant1 letter theft', 'key', 'glove', 'arson');
  const on = { mycroft: 'key', adler: 'letter', holmes: 'glove' };
  const staged = table(on, { web: solved, pending: ['nurse'] }).play(
    { type: 'attach', tile: 'informant1', whole: false },
    { type: 'attach', tile: 'arson' },
    to('informant1'),
    { type: 'attach', tile: 'docks', whole: true },
    'endTurn',
  );
  expect([unsolvedIn(staged.state().web), staged.phase()]).toEqual([['theft'], 'scheming']);
});

test('Lestrade jumps to any tile, which takes both moves and so rescues nobody', () => {
  const staged = table({ lestrade: 'key', adler: 'moriarty', holmes: 'glove' });
  expect(staged.moves('jump')).toHaveLength(Object.keys(web).length - 1);
  staged.play({ type: 'jump', to: 'moriarty' });
  expect([staged.moves('move'), staged.moves('jump'), staged.state().pieces[1].kidnapped]).toEqual([
    [],
    [],
    true,
  ]);
});

test('Lestrade cannot jump once he has moved', () => {
  expect(
    table({ lestrade: 'letter', adler: 'key', holmes: 'glove' }).play(to('docks')).moves('jump'),
  ).toEqual([]);
});

test('Irene Adler sees the top of each stack, and may show the others until she draws', () => {
  const staged = begun({ adler: 'letter', watson: 'key', holmes: 'glove' });
  const { location, clue, witness, informant } = staged.state().stacks;
  const tops = [location[0], clue[0], witness[0], informant[0]];
  expect([staged.view(0).tops, staged.view(1).tops]).toEqual([tops, []]);
  expect(staged.play('show').view(1).tops).toEqual(tops);
  expect(staged.play('draw').view(1).tops).toEqual([]);
});

test('Mrs. Hudson takes the power of any other character in the game, even a captive', () => {
  const staged = begun({ hudson: 'letter', lestrade: 'moriarty', holmes: 'glove' });
  expect(staged.moves().map(({ power }) => power)).toEqual(['lestrade', 'holmes']);
  expect(staged.play({ power: 'lestrade' }, 'draw', 'keep').moves('jump')).not.toEqual([]);
});

test('a captive has no power', () => {
  const staged = begun({ adler: 'moriarty', watson: 'key', holmes: 'glove' });
  expect([staged.state().power, staged.view(0).tops]).toEqual([null, []]);
});
