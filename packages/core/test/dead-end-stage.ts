import { expect } from 'vitest';
import { createActor } from 'xstate';
import { deadEnd, HEIRS, TRAP_SPACES } from '../src/games/dead-end/index.js';
import type { DeadEndMove, Heir, Square, Trap } from '../src/games/dead-end/index.js';
import { deal } from '../src/games/dead-end/rules/setup.js';
import type { DeadEndState } from '../src/games/dead-end/rules/state.js';
import { Random, createBot, type BotLevel, type Viewer } from '../src/engine/index.js';
import { legalMovesOf, positionOf, viewOf } from '../src/engine/position.js';

export const at = (x: number, y: number): Square => ({ x, y });
export const walk = (heir: Heir, steps: number, to: Square): DeadEndMove => ({
  type: 'move',
  heir,
  steps,
  to,
});
/** One step below a trap space. */
export const below = (trap: Trap): Square => at(TRAP_SPACES[trap].x, TRAP_SPACES[trap].y + 1);

function randomThatRolls(dice: number[]) {
  for (let seed = 0; ; seed++) {
    const random = Random.seeded(`${seed}`);
    if (dice.every((die) => random.die() === die)) return Random.seeded(`${seed}`).state;
  }
}

export type Staging = Partial<Omit<DeadEndState, 'pawns'>> & {
  players?: number;
  /** The living heirs. The first is the favourite. */
  pawns: Partial<Record<Heir, Square>>;
};

/** Seat 0 is to roll. The cards go round in order: butler to seat 0, maid to seat 1, and so on. */
export function stage({ players = 3, pawns, ...rest }: Staging) {
  const portraits = Object.keys(pawns);
  let snapshot = deadEnd.machine.resolveState({
    value: 'rolling',
    context: {
      ...deal({ players, seed: 'stage' }),
      turn: 0,
      faceDown: [],
      owners: Object.fromEntries(HEIRS.map((heir, index) => [heir, index % players])),
      pawns: Object.fromEntries(HEIRS.map((heir) => [heir, pawns[heir] ?? null])),
      portraits,
      favourite: portraits[0],
      ...rest,
    },
  });
  const position = () => positionOf(deadEnd, snapshot);
  const table = {
    state: () => position().state,
    moves: () => legalMovesOf(deadEnd, position()),
    walks: () => table.moves().filter((move) => move.type === 'move'),
    view: (seat: Viewer = 0) => viewOf(deadEnd, position(), { seat, players, step: 0 }),
    play(...moves: DeadEndMove[]) {
      for (const move of moves) {
        expect(table.moves()).toContainEqual(move);
        const actor = createActor(deadEnd.machine, { snapshot }).start();
        actor.send(move);
        snapshot = actor.getSnapshot();
      }
      return table;
    },
    roll(...dice: number[]) {
      snapshot = { ...snapshot, context: { ...snapshot.context, random: randomThatRolls(dice) } };
      return table.play({ type: 'roll' });
    },
    /** Rolls 1 and 2, and steps an heir from below a trap onto it. */
    land: (heir: Heir, trap: Trap) => table.roll(1, 2).play(walk(heir, 1, TRAP_SPACES[trap])),
    /** What a bot would play here, under each of many seeds. */
    choices: (level: BotLevel) =>
      Array.from({ length: 40 }, (_, seed) =>
        createBot(deadEnd, { level, seed }).choose(
          table.view(position().toMove ?? 0),
          table.moves(),
        ),
      ),
  };
  return table;
}
