import type { Judge, Scores, Work } from '../../../engine/index.js';
import { afterAttaching } from '../rules/attaching.js';
import { afterJump, afterMove } from '../rules/board-state.js';
import type { MoriartyTypes } from '../rules/definition.js';
import type { MoriartyMove } from '../rules/moves.js';
import type { MoriartyView } from '../rules/view.js';
import { planFor, scoreNow, scoreOfMove } from './expert.js';
import type { Plan } from './plans.js';

/** A solved Crime scores 100. */
const MARGIN = 10;

/** The best rest of the turn that the expert finds after a move, which draws nothing hidden. */
function* planAfter(view: MoriartyView, move: MoriartyMove): Work<Plan | undefined> {
  const next = { ...view, actionsLeft: view.actionsLeft - 1, log: [] };
  if (move.type === 'attach') return yield* planFor({ ...next, web: afterAttaching(view, move) });
  if (move.type === 'move') return yield* planFor({ ...next, ...afterMove(view, move.to) });
  return move.type === 'jump'
    ? yield* planFor({ ...next, ...afterJump(view, move.to) })
    : undefined;
}

function scores(view: MoriartyView): Scores<MoriartyMove> {
  function* scoreOf(move: MoriartyMove): Work<number> {
    if (view.phase !== 'acting') return yield* scoreOfMove(view, move);
    return (yield* planAfter(view, move))?.score ?? scoreNow(view);
  }
  return { scoreOf, margin: () => MARGIN };
}

const isWin = (plan: Plan | undefined): boolean => plan?.assessment.unsolved === 0;

export const judge: Judge<MoriartyTypes> = {
  placeNames: { edge: 'edge', onto: 'side' },
  scores,
  *proofOf(view, _, move) {
    if (view.phase !== 'acting') return undefined;
    if (move.type !== 'endTurn') return isWin(yield* planAfter(view, move)) ? 'wins' : undefined;
    const plan = yield* planFor({ ...view, log: [] });
    if (!isWin(plan)) return undefined;
    return plan.moves.length ? 'missesWin' : 'wins';
  },
};
