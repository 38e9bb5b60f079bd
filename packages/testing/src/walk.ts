import { createTestModel } from '@xstate/test';
import { createMatch, type Game } from '@deerstalker/core/engine';
import { positionOf, sharedViewOf } from '@deerstalker/core/inspection';
import { assertSame } from './compare.js';
import { failureAt } from './failure.js';
import { assertInvariants } from './invariants.js';
import type { CheckOptions } from './options.js';
import { playedTo, stepsTo, type Step } from './trace.js';

/** Has @xstate/test lead a real match from the deal to a step, comparing the two after each move. */
export function walkTo(game: Game, options: CheckOptions, last: Step): void {
  const { setup, moves } = playedTo(last);
  const steps = stepsTo(last);
  const match = createMatch(game, setup);
  let step = 0;
  let failure: Error | undefined;

  // @xstate/test would add every state of the path to the message, so the error is kept from it.
  const guarded = (work: () => void) => (): void => {
    try {
      if (!failure) work();
    } catch (error) {
      failure = failureAt({ setup, moves, step }, error);
    }
  };
  const play = guarded(() => match.play(match.toMove, moves[step++] as never));
  const compare = guarded(() => {
    const current = steps[step] as Step;
    const position = positionOf(game, current.snapshot);
    const view = sharedViewOf(game, position, { seat: 0, players: setup.players, step });
    const fault = 'The match does not follow the model';
    assertSame(position.phase, match.phase, 'phase', fault);
    assertSame(view, match.view(0), 'view', fault);
    assertInvariants(game, options, current);
  });

  createTestModel(game.machine).testPathSync(
    {
      state: last.snapshot,
      steps: steps.map(({ move, snapshot }) => ({
        event: move ?? { type: 'xstate.init' },
        state: snapshot,
      })),
      weight: moves.length,
    },
    {
      events: Object.fromEntries(moves.map(({ type }) => [type, play])),
      states: { '*': compare },
    },
  );
  if (failure) throw failure;
}
