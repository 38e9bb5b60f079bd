import { describe, expect, test } from 'vitest';
import { createMatch, games } from '../../packages/core/src/index.js';
import {
  legalMovesOf,
  phaseOf,
  positionOf,
  viewOf,
} from '../../packages/core/src/engine/position.js';
import { assertCovered, trace } from './coverage.js';
import { guideOf } from './games/index.js';
import { coveringPaths } from './paths.js';
import { modelOf } from './search.js';

describe.each(games)('the statechart of $id', (game) => {
  const guide = guideOf(game);
  const model = modelOf(game, guide);
  const paths = coveringPaths(game);

  function checkInvariants(snapshot) {
    const rules = Object.entries(guide.invariants)
      .filter(([phase]) => snapshot.matches(phase))
      .flatMap(([, invariants]) => Object.entries(invariants));
    const phase = phaseOf(snapshot.value);
    expect(rules.length, `invariants of ${phase}`).toBeGreaterThan(0);
    const legal = legalMovesOf(game, positionOf(game, snapshot));
    for (const [name, holds] of rules) {
      expect(holds(snapshot.context, legal), `in ${phase}, ${name}`).toBe(true);
    }
  }

  test('the paths reach every state and take every branch', () => {
    expect(() => assertCovered(game.machine, paths)).not.toThrow();
  });

  test('without any one of the paths, the check of coverage fails', () => {
    for (const path of paths) {
      const others = paths.filter((other) => other !== path);
      expect(() => assertCovered(game.machine, others)).toThrow(/^Unreached/);
    }
  });

  test('every invariant is of a state that exists', () => {
    for (const phase of Object.keys(guide.invariants)) {
      expect(() => game.machine.getStateNodeById(`${game.machine.id}.${phase}`)).not.toThrow();
    }
  });

  test.each(paths)('a match follows the model to $name', ({ setup, moves, phases }) => {
    const match = createMatch(game, setup);
    const steps = trace(game.machine, setup, moves);
    const play = ({ event }) => match.play(match.toMove, event);
    let step = 0;
    function check(snapshot) {
      expect(match.phase).toBe(phases[step]);
      const table = { seat: 0, players: setup.players, step: step++ };
      expect(match.view(0)).toEqual(viewOf(game, positionOf(game, snapshot), table));
      checkInvariants(snapshot);
    }
    model.testPathSync(
      { state: steps.at(-1).state, steps, weight: moves.length },
      {
        events: Object.fromEntries(Object.keys(game.rules.moveShapes).map((type) => [type, play])),
        states: { '*': check },
      },
    );
    expect(step).toBe(phases.length);
  });

  test('the invariants hold in every state of the model, on a path or not', () => {
    for (const { setup: asked, opening = [] } of guide.starts) {
      const { setup } = createMatch(game, asked).record();
      const fromState = trace(game.machine, setup, opening).at(-1).state;
      for (const { steps } of model.getShortestPaths({ fromState })) {
        for (const { state } of steps) checkInvariants(state);
      }
    }
  });
});
