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
import { Random, createMatch, createBot } from '../../../engine/index.js';
import { bakerStreet, costOfAssist, certainLoss, inferHand } from '../index.js';

describe('inferHand', () => {
  test('a card is none of those in sight, and each of them is given its place', () => {
    const table = stage({ turn: 2, on: { suspect: 'c3' }, eliminated: 'c4' }).play(
      assist(0, 'clue'),
    );
    expect(inferHand(table.view())[0]).toEqual({
      cards: cards('c5 c6'),
      elsewhere: [
        { card: card('c1'), where: { seat: 1 } },
        { card: card('c2'), where: { seat: 1 } },
        { card: card('c3'), where: { lead: 'suspect' } },
        { card: card('c4'), where: { impossible: true } },
      ],
    });
  });

  test('two slots that share two cards rule both out for the rest of the hand', () => {
    const table = stage({ hands: ['c5 d5 t3 w4', 't5 w5', 'c1'], turn: 2, deck: '' }).play(
      assist(0, 5),
    );
    const view = structuredClone(table.view());
    view.hands[0][2] = { ...view.hands[0][2], values: [3, 5] };
    view.hands[0][3] = { ...view.hands[0][3], values: [4, 6] };
    const third = inferHand(view)[2];
    expect(third.cards).toEqual(cards('c3 d3 t3 w3'));
    expect(third.elsewhere).toContainEqual({ card: card('c5'), where: { seat: 0 } });
  });

  test('the cards face down on a confirmed Lead are not in sight', () => {
    const view = stage({ on: { motive: 'd6 d3' }, confirmed: ['motive'] }).view();
    expect(inferHand(view)[0].cards).toContainEqual(card('d6'));
  });

  test('the spectator has no cards to work out', () => {
    expect(inferHand(stage().view('spectator'))).toEqual([]);
  });
});

test("an Assist costs a step, but for Watson's first and Hope's second", () => {
  expect(costOfAssist(stage().view())).toBe(1);
  expect(costOfAssist(stage({ character: 'watson' }).view())).toBe(0);
  expect(costOfAssist(stage({ character: 'hope' }).play(assist(1, 1)).view())).toBe(0);
});

describe('certainLoss', () => {
  const hands = ['t6! d4', 'c1', 'w1'];

  test.each([
    ['holmesFirst', assist(1, 1), { holmes: 1 }],
    ['holmesFirst', eliminate(1), { holmes: 1, limit: 0 }],
    ['holmesFirst', pursue('motive'), { holmes: 1, limit: 0 }],
    ['overshot', eliminate(0), { track: 15 }],
    ['overshot', eliminate(1), { track: 20 }],
    ['outOfLeads', pursue('motive'), { leads: { motive: 'd9' } }],
    [
      'outOfLeads',
      investigate(0, 'opportunity'),
      { leads: { opportunity: 't7' }, on: { opportunity: 't2' } },
    ],
    [
      'confirmedEarly',
      confirm('motive'),
      { confirmed: ['suspect', 'opportunity'], on: { motive: 'd6 d3' } },
    ],
  ])('it foretells %s after %j', (loss, move, staging) => {
    const table = stage({ hands, ...staging });
    expect(certainLoss(table.view(), move)).toBe(loss);
    expect(table.play(move).view().phase).toBe(loss);
  });

  test('a move that loses only with some cards is no sure loss', () => {
    expect(certainLoss(stage({ hands, track: 19 }).view(), eliminate(1))).toBeUndefined();
  });

  test('in random games, every move that it warns of loses', () => {
    const random = Random.seeded('warnings');
    let warnings = 0;
    for (let seed = 0; seed < 150; seed++) {
      const players = 2 + random.below(3);
      const match = createMatch(bakerStreet, {
        players,
        seed,
        characters: 'dealt',
        case: 1 + random.below(6),
      });
      const bot = createBot(bakerStreet, { level: 'random', seed });
      while (match.toMove !== null) {
        const view = match.view(match.toMove);
        const move = bot.choose(view, match.legalMoves(match.toMove));
        match.play(match.toMove, move);
        if (!certainLoss(view, move)) continue;
        warnings++;
        expect(match.outcome?.winners).toEqual([]);
      }
    }
    expect(warnings).toBeGreaterThan(50);
  });
});
