import { expect } from 'vitest';
import { createActor } from 'xstate';
import { clue, type ClueMove } from '../src/games/clue/index.js';
import { deal } from '../src/games/clue/rules/setup.js';
import type { ClueState } from '../src/games/clue/rules/state.js';
import { Random, createBot, type Viewer } from '../src/engine/index.js';
import { legalMovesOf, positionOf, viewOf } from '../src/engine/position.js';

export const ENVELOPE = { suspect: 'plum', weapon: 'revolver', room: 'kitchen' } as const;
export const WRONG = { suspect: 'green', weapon: 'rope', room: 'hall' } as const;
const HANDS = [
  ['scarlet', 'peacock', 'rope', 'study', 'hall', 'lounge'],
  ['mustard', 'lead-pipe', 'knife', 'library', 'dining-room', 'billiard-room'],
  ['white', 'green', 'wrench', 'candlestick', 'conservatory', 'ballroom'],
] as const;

function randomThatRolls(die: number) {
  for (let seed = 0; ; seed++) {
    if (Random.seeded(`${seed}`).die() === die) return Random.seeded(`${seed}`).state;
  }
}

/** Scarlet, Mustard and White, with known cards and anything else set as a test needs it. */
export function stage({ pawns, ...rest }: Partial<Record<keyof ClueState, object>> = {}) {
  const dealt = deal({ players: 3, seed: 'stage', suspects: ['scarlet', 'mustard', 'white'] });
  const context = { ...dealt, envelope: ENVELOPE, hands: HANDS, ...rest };
  let snapshot = clue.machine.resolveState({
    value: 'starting',
    context: { ...context, pawns: { ...dealt.pawns, ...pawns } },
  });
  const position = () => positionOf(clue, snapshot);
  const table = {
    moves: (type?: string) =>
      legalMovesOf(clue, position()).filter((move) => !type || move.type === type),
    types: () => [...new Set(table.moves().map((move) => move.type))],
    view: (seat: Viewer = 0) => viewOf(clue, position(), { seat, players: 3, step: 0 }),
    play(...moves: ClueMove[]) {
      for (const move of moves) {
        expect(table.moves()).toContainEqual(move);
        const actor = createActor(clue.machine, { snapshot }).start();
        actor.send(move);
        snapshot = actor.getSnapshot();
      }
      return table;
    },
    roll(die: number) {
      snapshot = { ...snapshot, context: { ...snapshot.context, random: randomThatRolls(die) } };
      return table.play({ type: 'roll' });
    },
    /** What the casual bot would play here, under each of many seeds. */
    casualChoices: () =>
      Array.from({ length: 120 }, (_, seed) =>
        createBot(clue, { level: 'casual', seed }).choose(
          table.view(position().toMove ?? 0),
          table.moves(),
        ),
      ),
  };
  return table;
}
