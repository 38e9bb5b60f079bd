import { Chance, type Setup } from '../../../engine/index.js';
import { CHAIRS } from './board.js';
import { DECK, DETECTIVE_STEPS, HEIRS, type Heir } from './cards.js';
import type { DeadEndState } from './state.js';

/** In a game of two, the cards after these stay face down. */
const KNOWN_TO_TWO = 8;

/** Those who tie for the highest roll, roll again. */
function highestRoller(seats: readonly number[], chance: Chance): number {
  if (seats.length === 1) return seats[0] as number;
  const rolls = seats.map(() => chance.die() + chance.die());
  return highestRoller(
    seats.filter((_, index) => rolls[index] === Math.max(...rolls)),
    chance,
  );
}

export function deal({ players, seed }: Setup<object>): DeadEndState {
  const chance = Chance.seeded(seed);
  const cards = chance.shuffle(HEIRS);
  const chairs = chance.shuffle(CHAIRS);
  const portraits = chance.shuffle(HEIRS);
  const pile = chance.shuffle(DECK);
  const seats = [...Array(players).keys()];
  const turn = highestRoller(seats, chance);
  const byHeir = <Value>(value: (heir: Heir, index: number) => Value): Record<Heir, Value> =>
    Object.fromEntries(HEIRS.map((heir, index) => [heir, value(heir, index)])) as Record<
      Heir,
      Value
    >;
  return {
    chance: chance.state,
    owners: byHeir((heir) => cards.indexOf(heir) % players),
    faceDown: players === 2 ? cards.slice(KNOWN_TO_TWO) : [],
    pawns: byHeir((_, index) => chairs[index] ?? null),
    portraits,
    favourite: portraits[0] as Heir,
    pile,
    discards: [],
    hands: seats.map(() => []),
    detective: DETECTIVE_STEPS,
    turn,
    roll: [],
    dice: [],
    moved: null,
    history: null,
  };
}
