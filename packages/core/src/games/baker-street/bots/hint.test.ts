import { expect, test } from 'vitest';
import { finish } from '../../../engine/work.js';
import {
  assist,
  card,
  confirm,
  eliminate,
  investigate,
  pursue,
  stage,
} from '../../../../test/baker-street-stage.js';
import { createBot, createMatch } from '../../../engine/index.js';
import { bakerStreet, hintFor } from '../index.js';

const reasonFor = (staging, move) => finish(hintFor(stage(staging).view(), [move])).reason;
const holding = (first: string) => ({ hands: [first, 'c1 c2 d2 w6', 't1 t2 w1 w2'] });

test.each([
  ['meets', { ...holding('t3!'), on: { opportunity: 't4' } }, investigate(0, 'opportunity')],
  ['fits', holding('t3!'), investigate(0, 'opportunity')],
  ['raises', holding('t3!'), investigate(0, 'motive')],
  ['cannotKill', { ...holding('t3!'), eliminated: 'd4 d5 d6' }, investigate(0, 'motive')],
  ['cannotKill', holding('t3'), investigate(0, 'motive')],
  ['makesTwenty', { ...holding('t3!'), track: 17 }, eliminate(0)],
  ['unwanted', holding('w3!'), eliminate(0)],
  ['cannotOvershoot', holding('w3'), eliminate(0)],
  ['secures', { on: { opportunity: 't3 t4' } }, confirm('opportunity')],
  ['wins', { confirmed: ['suspect', 'motive'], track: 20 }, confirm('opportunity')],
  ['allLose', { holmes: 1 }, assist(1, 'clue')],
  ['waits', { hands: ['c6', 'c1!', 't1'] }, assist(1, 'clue')],
])('the reason is "%s" where that is so', (type, staging, move) => {
  expect(reasonFor(staging, move)).toEqual({ type });
});

test('a risk is counted over the cards that the seat cannot see, whatever it really holds', () => {
  for (const own of ['c3', 'c6'])
    expect(reasonFor({ ...holding(own), track: 17 }, eliminate(0))).toEqual({
      type: 'mayOvershoot',
      count: 5,
      total: 16,
    });
});

test('an Assist is explained by the most useful card that it points out', () => {
  expect(reasonFor({ on: { opportunity: 't5' } }, assist(2, 'track'))).toEqual({
    type: 'theirsMeets',
    card: card('t2'),
    lead: 'opportunity',
  });
});

test('Pursue is explained by what the partners hold of the Lead’s icon', () => {
  expect(reasonFor({}, pursue('motive'))).toEqual({ type: 'fewInSight', count: 2, total: 9 });
});

test('the hint is the expert’s move, and what it says for certain comes true', () => {
  const expert = createBot(bakerStreet, { level: 'expert', seed: 1 });
  for (let seed = 0; seed < 12; seed++) {
    const match = createMatch(bakerStreet, { players: 2 + (seed % 3), seed, characters: 'dealt' });
    for (let seat = match.toMove; seat !== null; seat = match.toMove) {
      const [view, moves] = [match.view(seat), match.legalMoves(seat)];
      const { move, reason } = finish(hintFor(view, moves));
      expect(move).toEqual(expert.choose(view, moves));
      match.play(seat, move);
      const { piles, track } = match.view(seat);
      const pile = piles[move.lead];
      if (reason.type === 'meets') expect(pile.evidence).toBe(pile.need);
      if (['fits', 'raises', 'cannotKill'].includes(reason.type))
        expect(pile.lead).toEqual(view.piles[move.lead].lead);
      if (reason.type === 'makesTwenty') expect(track).toBe(20);
      if (['unwanted', 'cannotOvershoot'].includes(reason.type)) expect(track).toBeLessThan(21);
      if (reason.type === 'wins') expect(match.outcome.reason).toBe('solved');
    }
  }
});
