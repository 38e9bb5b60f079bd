import { describe, expect, test } from 'vitest';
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
import { createMatch, SetupError } from '../../../engine/index.js';
import { bakerStreet, KINDS, leadsOf } from '../index.js';

const dealt = (options = {}) =>
  createMatch(bakerStreet, { players: 3, seed: 1, ...options }).view(0);
const lastLead = { confirmed: ['suspect', 'motive'], on: { opportunity: 't6 t1' } };

describe('setup', () => {
  test.each([
    [2, 6],
    [3, 4],
    [4, 3],
  ])('%i players hold %i cards each', (players, size) => {
    const { hands, deck } = dealt({ players });
    expect(hands.map((hand) => hand.length)).toEqual(Array(players).fill(size));
    expect(deck).toBe(12);
  });

  test('there are 12 Suspects, 8 Motives and 8 Opportunities', () => {
    expect(KINDS.map((kind) => leadsOf(kind).length)).toEqual([12, 8, 8]);
  });

  test('each pile has three Leads of its kind, and only the top one shows', () => {
    for (const kind of KINDS)
      expect(dealt().piles[kind]).toMatchObject({ lead: { kind }, under: 2, next: [] });
  });

  test.each([
    [1, 15, 4],
    [2, 12, 4],
    [3, 11, 2],
    [4, 10, 2],
    [5, 9, 1],
    [6, 8, 1],
  ])('Case %i starts Holmes on %i, with room for %i', (number, holmes, limit) => {
    expect(dealt({ case: number })).toMatchObject({ holmes, limit, track: 0 });
  });

  test('a first game is Case 1 without Characters', () => {
    expect(dealt()).toMatchObject({ case: 1, characters: [null, null, null] });
  });

  test('the lowest-numbered Character starts', () => {
    expect(dealt({ characters: ['toby', 'pike', 'baynes'], first: 1 }).toMove).toBe(2);
  });

  test('without Characters, the players choose who starts', () => {
    expect(dealt({ first: 1 }).toMove).toBe(1);
  });

  test('dealt Characters all differ', () => {
    expect(new Set(dealt({ characters: 'dealt' }).characters).size).toBe(3);
  });

  test.each([
    { case: 7 },
    { first: 3 },
    { characters: 'all' },
    { characters: ['toby'] },
    { characters: ['toby', 'toby', 'pike'] },
    { characters: ['toby', 'moriarty', 'pike'] },
  ])('%j is refused', (options) => {
    expect(() => dealt(options)).toThrow(SetupError);
  });
});

describe('what is seen', () => {
  test('a player sees every hand but their own, and the spectator sees none', () => {
    const seen = (seat) =>
      stage()
        .view(seat)
        .hands.map((hand) => hand.some((held) => held.card));
    expect(seen(1)).toEqual([true, false, true]);
    expect(seen('spectator')).toEqual([false, false, false]);
  });

  test('the ending shows every hand', () => {
    expect(stage({ holmes: 1 }).play(assist(1, 2)).view().hands[0][0].card).toEqual(card('c6'));
  });
});

describe('Assist', () => {
  test('it points out every card that fits, and rules it out for the rest', () => {
    const { hands, log } = stage().play(assist(1, 2)).view(1);
    const others = [1, 3, 4, 5, 6];
    expect(hands[1].map(({ values }) => values)).toEqual([others, [2], [2], others]);
    expect(log[0]).toMatchObject({ type: 'assist', slots: [1, 2] });
  });

  test('it needs another player with at least one such card', () => {
    expect(stage().moves()).not.toContainEqual(assist(1, 'track'));
    expect(stage().moves()).not.toContainEqual(assist(0, 'clue'));
  });

  test('it moves Holmes 1 toward 0 and ends the turn', () => {
    expect(stage().play(assist(1, 'clue')).view()).toMatchObject({ holmes: 14, toMove: 1 });
  });
});

describe('Investigate', () => {
  test("a card of the Lead's icon adds to the evidence", () => {
    expect(stage().play(investigate(0, 'suspect')).view().piles.suspect).toMatchObject({
      evidence: 6,
      need: 11,
    });
  });

  test('a card of another icon adds to the need', () => {
    expect(stage().play(investigate(1, 'suspect')).view().piles.suspect).toMatchObject({
      evidence: 0,
      need: 15,
    });
  });

  test('evidence beyond the need kills the Lead', () => {
    const view = stage({ on: { opportunity: 't6' } })
      .play(investigate(2, 'opportunity'))
      .view();
    expect(view.piles.opportunity).toMatchObject({ lead: card('w8'), under: 1, cards: [] });
  });
});

describe('Confirm', () => {
  const met = { on: { motive: 'd6 d3', suspect: 'c5 c4' } };

  test('only a Lead whose evidence equals its need may be confirmed', () => {
    expect(stage(met).moves('confirm')).toEqual([confirm('motive')]);
  });

  test('its cards turn face down, and Holmes moves 1 away from 0', () => {
    const { piles, holmes } = stage({ ...met, holmes: 9 })
      .play(confirm('motive'))
      .view();
    expect(piles.motive).toMatchObject({ confirmed: true, cards: [], faceDown: 2 });
    expect(holmes).toBe(10);
  });

  test('ruling: Holmes never goes above 15', () => {
    expect(stage(met).play(confirm('motive')).view().holmes).toBe(15);
  });

  test('ruling: a confirmed Lead cannot be pursued, nor played to or confirmed again', () => {
    expect(
      stage(met)
        .play(confirm('motive'))
        .moves()
        .filter((move) => move.lead === 'motive'),
    ).toEqual([]);
  });
});

describe('the Impossible', () => {
  test('an eliminated card lies face up and adds its value to the track', () => {
    expect(stage().play(eliminate(1)).view()).toMatchObject({
      track: 4,
      holmes: 15,
      eliminated: [{ card: card('d4') }],
    });
  });

  test('a pursued Lead goes there, adds nothing to the track, and the next turns up', () => {
    const view = stage().play(pursue('suspect')).view();
    expect(view).toMatchObject({ deadLeads: 1, room: 3, track: 0, holmes: 15 });
    expect(view.piles.suspect.lead).toMatchObject(card('t12'));
  });

  test("a dead Lead's cards are shuffled into the deck", () => {
    const { deck } = stage({ on: { motive: 'd6 c3' }, deck: 't5' })
      .play(pursue('motive'))
      .state();
    expect(deck).toHaveLength(3);
    expect(deck).toEqual(expect.arrayContaining(cards('d6 c3 t5')));
  });

  test.each([eliminate(0), pursue('motive')])('beyond the limit, $type moves Holmes', (move) => {
    expect(stage({ limit: 2, eliminated: 'd1' }).play(move).view().holmes).toBe(15);
    expect(stage({ limit: 1, eliminated: 'd1' }).play(move).view().holmes).toBe(14);
  });
});

describe('drawing', () => {
  test('a played card is replaced from the top of the deck, at the end of the hand', () => {
    expect(stage({ deck: 't5 t6' }).play(eliminate(1)).hand(0)).toEqual(cards('c6 t3 w5 t5'));
  });

  test('an empty deck does not end the game', () => {
    const table = stage({ deck: '' }).play(eliminate(0));
    expect(table.view().toMove).toBe(1);
    expect(table.hand(0)).toHaveLength(3);
  });

  test("ruling: a short hand refills at the end of its owner's turn", () => {
    const table = stage({
      hands: ['c6 d4 t3 w5', 'c1 c2', 't1'],
      deck: '',
      on: { motive: 'd6 d1' },
    });
    expect(table.play(pursue('motive')).hand(1)).toHaveLength(2);
    expect(table.play(assist(2, 1)).hand(1)).toHaveLength(4);
  });
});

describe('the end', () => {
  test('all win when the third Lead is confirmed with the track on 20', () => {
    const { outcome } = stage({ ...lastLead, track: 20 })
      .play(confirm('opportunity'))
      .view();
    expect(outcome).toEqual({ reason: 'solved', winners: [0, 1, 2] });
  });

  test.each([
    ['holmesFirst', 'Holmes reaches 0', { holmes: 1 }, assist(1, 1)],
    ['overshot', 'the track passes 20', { track: 15 }, eliminate(0)],
    ['outOfLeads', "a pile's last Lead dies", { leads: { motive: 'd9' } }, pursue('motive')],
    [
      'confirmedEarly',
      'the third Lead is confirmed before 20',
      { ...lastLead, track: 19 },
      confirm('opportunity'),
    ],
  ])('all lose by %s when %s', (reason, _, staging, move) => {
    expect(stage(staging).play(move).view().outcome).toEqual({ reason, winners: [] });
  });

  test('a track on exactly 20 ends nothing', () => {
    expect(stage({ track: 14 }).play(eliminate(0)).view()).toMatchObject({
      track: 20,
      outcome: null,
    });
  });

  test('of two losses at once, the track or the pile is named before Holmes', () => {
    const table = () => stage({ track: 19, holmes: 1, limit: 0, leads: { motive: 'd9' } });
    expect(table().play(eliminate(0)).view().phase).toBe('overshot');
    expect(table().play(pursue('motive')).view().phase).toBe('outOfLeads');
  });
});
