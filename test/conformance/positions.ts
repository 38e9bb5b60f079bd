import { createActor } from 'xstate';
import { createMatch } from '../../packages/core/src/index.js';
import { positionOf } from '../../packages/core/src/engine/position.js';

/** Costly checks see the first visits to each phase, and then one position in so many. */
const FIRST_VISITS = 3;
const STRIDE = 23;

/** Every position of the records, with the match and the move that follows. */
export function* positionsOf(game, records) {
  for (const { setup, moves } of records) {
    const match = createMatch(game, setup);
    const actor = createActor(game.machine, { input: setup }).start();
    for (let step = 0; step <= moves.length; step++) {
      const move = moves[step];
      yield { match, setup, step, move, position: positionOf(game, actor.getSnapshot()) };
      if (!move) break;
      match.play(match.toMove, move);
      actor.send(move);
    }
  }
}

export function* samplesOf(game, records) {
  let visits = {};
  for (const moment of positionsOf(game, records)) {
    if (moment.step === 0) visits = {};
    const { phase } = moment.position;
    visits[phase] = (visits[phase] ?? 0) + 1;
    if (visits[phase] <= FIRST_VISITS || moment.step % STRIDE === 0) yield moment;
  }
}
