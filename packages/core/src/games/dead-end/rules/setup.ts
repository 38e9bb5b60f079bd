import { Random, type Setup } from '../../../engine/index.js';
import { CHAIRS } from './board.js';
import { DECK, DETECTIVE_STEPS, HEIRS, type Heir } from './cards.js';
import type { DeadEndState } from './state.js';

/** In a game of two, the cards after these stay face down. */
const KNOWN_TO_TWO = 8;

/** Those who tie for the highest roll, roll again. */
function highestRoller(seats: readonly number[], random: Random): number {
  if (seats.length === 1) return seats[0] as number;
  const rolls = seats.map(() => random.die() + random.die());
  return highestRoller(
    seats.filter((_, index) => rolls[index] === Math.max(...rolls)),
    random,
  );
}

export function deal(setup: Setup<object>): DeadEndState {
  const { players, rules = 1 } = setup;
  const random = Random.of(setup);
  const cards = random.shuffle(HEIRS);
  const chairs = random.shuffle(CHAIRS);
  const portraits = random.shuffle(HEIRS);
  const pile = random.shuffle(DECK);
  const seats = [...Array(players).keys()];
  const turn = highestRoller(seats, random);
  const byHeir = <Value>(value: (heir: Heir, index: number) => Value): Record<Heir, Value> =>
    Object.fromEntries(HEIRS.map((heir, index) => [heir, value(heir, index)])) as Record<
      Heir,
      Value
    >;
  return {
    random: random.state,
    owners: byHeir((heir) => cards.indexOf(heir) % players),
    faceDown: players === 2 ? cards.slice(KNOWN_TO_TWO) : [],
    pawns: byHeir((_, index) => chairs[index] ?? null),
    ...(rules > 1 && { opening: true }),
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
