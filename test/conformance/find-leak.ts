import { expect } from 'vitest';
import { transition } from 'xstate';
import { Random, sameValue } from '../../packages/core/src/engine/index.js';
import { legalMovesOf, positionOf, viewOf } from '../../packages/core/src/engine/position.js';
import { viewersOf } from './playthrough.js';
import { samplesOf } from './positions.js';

const json = JSON.stringify;

/** The part that differs between two views, if any does. */
function differenceIn({ log, ...view }, { log: otherLog, ...otherView }) {
  if (json(view) !== json(otherView)) return 'view';
  return json(log) === json(otherLog) ? undefined : 'log';
}

function after(game, { phase, state }, move) {
  const value = phase.split('.').reduceRight((child, key) => ({ [key]: child }));
  const snapshot = game.machine.resolveState({ value, context: state });
  return positionOf(game, transition(game.machine, snapshot, move)[0]);
}

/**
 * Whether a move logs a secret in a field that is meant to be public. It is played in both deals:
 * if the viewer then sees the same table in both, the viewer must read the same log too.
 */
function logsSecret(game, secrets, deals, move, table) {
  const [, { state, phase }] = deals;
  const legal = game.rules.movesOfType(move.type, state, phase, move);
  if (!legal.some((each) => sameValue(each, move))) return false;
  const views = deals.map((deal) => viewOf(game, after(game, deal, move), table));
  if (views.some((view) => view.outcome || secrets.showsOnlyInLog?.(view))) return false;
  return differenceIn(...views) === 'log';
}

/**
 * The first place where a viewer can tell a position from one with all that they cannot know dealt
 * afresh. `part` is `view`, `log` or `moves`.
 */
export function findLeak(game, secrets, records) {
  const random = Random.seeded('redeal');
  for (const { match, setup, position, step, move } of samplesOf(game, records)) {
    const { players, seed } = setup;
    for (const seat of viewersOf(players)) {
      const state = secrets.redeal(position, seat, random);
      expect(json(state)).not.toBe(json(position.state));
      expect(secrets.pieces(state).toSorted()).toEqual(secrets.box(players).toSorted());
      const toMove = match.outcome ? null : game.rules.toMove(state, position.phase);
      const other = { ...position, state, toMove };
      const table = { seat, players, step };
      const leakIn = (part) => ({ part, seed, step, seat });

      const part = differenceIn(match.view(seat), viewOf(game, other, table));
      if (part) return leakIn(part);
      if (seat === toMove && json(legalMovesOf(game, other)) !== json(match.legalMoves(seat)))
        return leakIn('moves');
      if (move && logsSecret(game, secrets, [position, other], move, table)) return leakIn('log');
    }
  }
  return undefined;
}
