import { resultOf, type GameTypes, type Judge, type Work } from '../engine/index.js';

/** Whether every move is a proven loss, so that none is to blame. */
export function* isForcedLoss<Types extends GameTypes>(
  judge: Judge<Types>,
  view: Types['view'],
  moves: readonly Types['move'][],
): Work<boolean> {
  for (const move of moves)
    if ((yield* resultOf(judge.proofOf(view, moves, move))) !== 'loses') return false;
  return true;
}
