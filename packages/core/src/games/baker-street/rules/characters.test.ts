import { expect, test } from 'vitest';
import {
  assist,
  card,
  cards,
  confirm,
  eliminate,
  investigate,
  pursue,
  stage,
} from '../../../../test/baker-street-stage.js';
import { createMatch } from '../../../engine/index.js';
import { bakerStreet } from '../index.js';

const dealt = (characters) => createMatch(bakerStreet, { players: 2, seed: 1, characters }).view(0);

test("Lestrade's Eliminate never moves Holmes, but his Pursue does", () => {
  const table = stage({ character: 'lestrade', limit: 0 });
  expect(table.play(eliminate(0)).view().holmes).toBe(15);
  expect(table.again().play(pursue('motive')).view().holmes).toBe(14);
});

test("Gregson's eliminated cards count double, and nobody else's", () => {
  expect(stage({ character: 'gregson' }).play(eliminate(0), eliminate(0)).view().track).toBe(13);
});

test.each([
  [9, 11],
  [14, 15],
])("Baynes's Confirm moves Holmes from %i to %i", (holmes, after) => {
  const table = stage({ character: 'baynes', holmes, on: { motive: 'd6 d3' } });
  expect(table.play(confirm('motive')).view().holmes).toBe(after);
});

test.each([
  ['bradstreet', 'document'],
  ['hopkins', 'witness'],
  ['jones', 'track'],
  ['forrester', 'clue'],
])('%s cannot Assist about the icon %s', (character, icon) => {
  const all = stage().moves('assist');
  expect(all.some((move) => move.icon === icon)).toBe(true);
  expect(stage({ character }).moves('assist')).toEqual(all.filter((move) => move.icon !== icon));
});

test('Martin cannot Assist about values', () => {
  expect(stage({ character: 'martin' }).moves('assist')).toEqual(
    stage()
      .moves('assist')
      .filter((move) => move.icon),
  );
});

test('Irene Adler moves Holmes back 1, once, and not from 15', () => {
  const table = stage({ character: 'adler', holmes: 5 }).play({ type: 'distract' });
  expect(table.view()).toMatchObject({ holmes: 6, toMove: 1 });
  expect(table.again().moves('distract')).toEqual([]);
  expect(stage({ character: 'adler' }).moves('distract')).toEqual([]);
});

test('Mary Morstan alone may Confirm a Lead that is one short, but not two', () => {
  const staging = { character: 'morstan', on: { motive: 'd5 d3', opportunity: 't5' } };
  expect(stage(staging).moves('confirm')).toEqual([confirm('motive')]);
  expect(stage({ ...staging, turn: 1 }).moves('confirm')).toEqual([]);
});

test("the player on Blackwell's right picks one of two, and the other goes under the deck", () => {
  const table = stage({ character: 'blackwell', deck: 't4 t5 t6' }).play(eliminate(0));
  expect([0, 1, 2].map((seat) => table.view(seat).offered)).toEqual([[], [], cards('t4 t5')]);
  expect(table.play({ type: 'pick', card: 1 }).hand(0)).toEqual(cards('d4 t3 w5 t5'));
  expect(table.state()).toMatchObject({ deck: cards('t6 t4'), turn: 1 });
});

test("Blackwell draws the deck's last card without a pick", () => {
  expect(stage({ character: 'blackwell', deck: 't4' }).play(eliminate(0)).hand(0)).toEqual(
    cards('d4 t3 w5 t4'),
  );
});

test('with Helen Stoner at the table, the Impossible holds one more card', () => {
  expect(dealt(['baynes', 'stoner']).limit).toBe(5);
});

test.each([assist(2, 1), { type: 'decline' }])(
  'Hope pays one step for an Assist and then $type',
  (second) => {
    expect(stage({ character: 'hope' }).play(assist(1, 1), second).view()).toMatchObject({
      holmes: 14,
      toMove: 1,
    });
  },
);

test('Hope has no second Assist when the first loses the game', () => {
  expect(stage({ character: 'hope', holmes: 1 }).play(assist(1, 1)).view().phase).toBe(
    'holmesFirst',
  );
});

const exchange = { type: 'exchange', eliminated: 0, lead: 'motive', played: 0 };

test('Baskerville swaps an eliminated card with one on a Lead, once, and the track follows', () => {
  const table = stage({ character: 'baskerville', eliminated: 'd6', on: { motive: 'c3' } }).play(
    exchange,
  );
  expect(table.view()).toMatchObject({
    track: 3,
    eliminated: [{ card: card('c3') }],
    piles: { motive: { evidence: 6, need: 9 } },
  });
  expect(table.again().moves('exchange')).toEqual([]);
});

test("Baskerville's swap can kill the Lead", () => {
  const table = stage({ character: 'baskerville', eliminated: 'd6', on: { motive: 'd1 d5' } });
  expect(table.play(exchange).view().deadLeads).toBe(1);
});

test('Langdale Pike swaps a card with another player, once, and each knows the card they get', () => {
  const table = stage({ character: 'pike' }).play({ type: 'trade', slot: 0, to: 1, theirSlot: 3 });
  expect([table.hand(0)[0], table.hand(1)[3]]).toEqual(cards('w6 c6'));
  expect(table.view().hands[0][0]).toEqual({ card: null, icons: ['witness'], values: [6] });
  expect(table.view(1).hands[1][3]).toEqual({ card: null, icons: ['clue'], values: [6] });
  expect(table.again().moves('trade')).toEqual([]);
});

test.each([pursue('opportunity'), investigate(2, 'opportunity')])(
  'a Lead that Wiggins kills by $type stays out of the Impossible',
  (move) => {
    const view = stage({ character: 'wiggins', limit: 0, on: { opportunity: 't6' } })
      .play(move)
      .view();
    expect(view).toMatchObject({ deadLeads: 0, holmes: 15, piles: { opportunity: { under: 1 } } });
  },
);

test('Mrs. Hudson shuffles an eliminated card into the deck, as often as she likes', () => {
  const table = stage({ character: 'hudson', eliminated: 'd6 d1', deck: '' }).play({
    type: 'recover',
    eliminated: 0,
  });
  expect(table.view()).toMatchObject({ track: 1, room: 3 });
  expect(table.state().deck).toEqual(cards('d6'));
  expect(table.again().moves('recover')).toHaveLength(1);
});

test('Mrs. Hudson takes back double for a card that Gregson eliminated', () => {
  const table = stage({ characters: ['gregson', 'hudson', null] });
  expect(table.play(eliminate(0), { type: 'recover', eliminated: 0 }).view().track).toBe(0);
});

test.each([
  ['leave', 't4 t5'],
  ['bury', 't5 t4'],
])('Toby alone sees the top card, and may %s it', (type, deck) => {
  const table = stage({ character: 'toby', deck: 't4 t5' }).play({ type: 'sniff' });
  expect([0, 1].map((seat) => table.view(seat).offered)).toEqual([cards('t4'), []]);
  expect(table.play({ type }).state()).toMatchObject({ deck: cards(deck), turn: 1 });
});

test('Toby cannot look at an empty deck', () => {
  expect(stage({ character: 'toby', deck: '' }).moves('sniff')).toEqual([]);
});

test("Watson's first Assist is free, and only his first", () => {
  const table = stage({ character: 'watson' });
  expect(table.play(assist(1, 1)).view().holmes).toBe(15);
  expect(table.again().play(assist(1, 2)).view().holmes).toBe(14);
});

test('Mycroft once turns all Leads face up, and they stay so', () => {
  const table = stage({ character: 'mycroft' }).play({ type: 'foresee' });
  expect(table.view('spectator').piles.suspect.next).toMatchObject(cards('t12 w13'));
  expect(table.play(pursue('suspect')).view().piles.suspect.next).toMatchObject(cards('w13'));
  expect(table.again().moves('foresee')).toEqual([]);
});

test('Violet Hunter holds one more card', () => {
  expect(dealt(['hunter', 'baynes']).hands.map((hand) => hand.length)).toEqual([7, 6]);
  expect(stage({ character: 'hunter' }).play(eliminate(0)).hand(0)).toHaveLength(5);
});
