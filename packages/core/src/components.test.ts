import { expect, test } from 'vitest';
import { bakerStreet, caseFileOf, clue, createMatch, deadEnd, deduce } from './index.js';
import { createBot, moriarty, SetupError } from './index.js';

test('a case file holds what the seat knows', () => {
  const view = createMatch(clue, { players: 3, seed: 1 }).view(1);
  const { chance } = deduce(caseFileOf(view));
  const cards = Object.values(clue.cards).flat();
  expect(cards).toHaveLength(21);
  expect(cards.filter((card) => chance[card][1] === 1).sort()).toEqual(view.hand.toSorted());
});

test('changing the cards or a case file changes no deal', () => {
  const deal = () => createMatch(clue, { players: 3, seed: 1 }).view(0);
  const before = deal();
  clue.cards.room.reverse();
  caseFileOf(before).categories.weapon.reverse();
  expect(deal()).toEqual(before);
  clue.cards.room.reverse();
});

test('a distance in Clue counts steps on foot', () => {
  const { distance, starts, doors } = clue.board;
  expect(distance(starts.scarlet, 'lounge')).toBe(8);
  expect(distance('study', 'hall')).toBe(4);
  expect(distance({ x: 7, y: 1 }, { x: 7, y: 5 })).toBe(4);
  for (const { outside, room } of doors) expect(distance(room, outside)).toBe(1);
  expect(() => distance({ x: 0, y: 0 }, 'hall')).toThrow(SetupError);
});

test('a distance in Dead End Drive takes the passages', () => {
  const { distance, passages, door } = deadEnd.board;
  expect(distance(passages[0], passages.at(-1))).toBe(1);
  expect(distance({ x: 1, y: 11 }, door)).toBe(6);
  expect(() => distance(door, { x: 0, y: 0 })).toThrow(SetupError);
});

test('a distance in Moriarty’s Web counts links', () => {
  const match = createMatch(moriarty, { players: 3, seed: 1 });
  const bot = createBot(moriarty, { seed: 1 });
  const middleOf = ({ web }) => Object.values(web).find(({ links }) => links.length === 2);
  for (let seat = match.toMove; !middleOf(match.view(0)); seat = match.toMove)
    match.play(seat, bot.choose(match.view(seat), match.legalMoves(seat)));
  const { web } = match.view(0);
  const [one, other] = middleOf({ web }).links;
  const { distance, tiles } = moriarty.board;
  const unlaid = Object.keys(tiles).find((tile) => !web[tile]);
  const goals = [one, web[one].links[0], other, unlaid];
  expect(goals.map((goal) => distance(one, goal, web))).toEqual([0, 1, 2, Infinity]);
});

test('Baker Street’s cards and board are those of a deal', () => {
  const { hands, deck, piles, holmes, limit } = createMatch(bakerStreet, { players: 2 }).view(0);
  expect(bakerStreet.cards.evidence).toHaveLength(hands.flat().length + deck);
  expect(bakerStreet.cards.leads).toContainEqual(piles.motive.lead);
  expect(bakerStreet.board.cases[0]).toEqual({ holmes, limit });
});
