import { createHash } from 'node:crypto';
import type { CaseFile, Clue } from 'deerstalker/core';

/** A case with only the kinds of clue that suggestions give. */
export interface Position extends CaseFile {
  clues: Exclude<Clue, { type: 'notSolution' }>[];
}

export const deck = (kind: string, length: number): string[] =>
  Array.from({ length }, (_, index) => `${kind} ${index}`);
const CATEGORIES = {
  suspect: deck('suspect', 6),
  weapon: deck('weapon', 6),
  room: deck('room', 9),
};

/** What the first player, or an onlooker, knows after so many suggestions made at random. */
export function position(
  seed: string,
  seats: number,
  suggestions: number,
  {
    categories = CATEGORIES,
    isOnlooker = false,
  }: { categories?: Record<string, string[]>; isOnlooker?: boolean } = {},
): Position {
  let draws = 0;
  const below = (limit: number): number =>
    createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
  const kinds = Object.values(categories);
  const pick = (cards: string[]): string => cards[below(cards.length)] as string;
  const theory = (): string[] => kinds.map(pick);

  const envelope = theory();
  const pile = kinds.flat().filter((card) => !envelope.includes(card));
  const hands = Array.from({ length: seats }, (): string[] => []);
  const handOf = (seat: number): string[] => hands[seat % seats] as string[];
  for (let dealt = 0; pile.length > 0; dealt++) {
    handOf(dealt).push(...pile.splice(below(pile.length), 1));
  }

  const clues: Position['clues'] = (isOnlooker ? [] : handOf(0)).map((card) => ({
    type: 'has',
    player: 'seat 0',
    card,
  }));
  for (let turn = 0; turn < suggestions; turn++) {
    const cards = theory();
    for (let asked = turn + 1; asked < turn + seats; asked++) {
      const player = `seat ${asked % seats}`;
      const held = handOf(asked).filter((card) => cards.includes(card));
      if (held.length === 0) {
        for (const card of cards) clues.push({ type: 'lacks', player, card });
      } else {
        const card = pick(held);
        const seen = !isOnlooker && turn % seats === 0;
        clues.push(seen ? { type: 'has', player, card } : { type: 'hasOneOf', player, cards });
        break;
      }
    }
  }
  const players = hands.map(({ length }, seat) => ({ name: `seat ${seat}`, cards: length }));
  return { categories, players, clues };
}

/** 120 case files: three to six players, after 0 to 30 suggestions, three deals of each. */
export function positions(seed: string): Position[] {
  const all: Position[] = [];
  for (let seats = 3; seats <= 6; seats++) {
    for (const suggestions of [0, 2, 4, 6, 9, 12, 16, 20, 25, 30]) {
      for (const deal of 'abc') {
        all.push(position(`${seed} ${seats} ${suggestions} ${deal}`, seats, suggestions));
      }
    }
  }
  return all;
}
