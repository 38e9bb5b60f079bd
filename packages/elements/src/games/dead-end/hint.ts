import type { Work } from '@deerstalker/core/engine';
import { hintFor, trapAt, type DeadEndMove } from '@deerstalker/core/dead-end';
import { sameValue } from '@deerstalker/core/engine';
import type { Hint } from '../../table/presenter.js';
import { the, type DeadEndBoardTypes, type DeadEndScene } from './scene.js';
import { movesInHand } from './targets.js';

export function controlFor(scene: DeadEndScene, move: DeadEndMove): string {
  if (move.type === 'spring' && scene.view.phase === 'trapping')
    return `[data-card="${move.card}"]`;
  if (move.type !== 'move') return `[data-action="${move.type}"]`;
  if (scene.draft?.heir !== move.heir) return `[data-heir="${move.heir}"]`;
  return movesInHand(scene).some((each) => sameValue(each, move))
    ? `[data-place="${move.to.x},${move.to.y}"]`
    : `[data-action="use-${move.steps}"]`;
}

export function* hintOf(scene: DeadEndScene): Work<Hint<DeadEndBoardTypes>> {
  const { view, moves, t } = scene;
  const { move, reason } = yield* hintFor(view, moves);
  const atRisk = view.phase === 'doubles' ? null : view.moved;
  const heir = move.type === 'move' ? move.heir : (atRisk ?? view.favourite);
  const trap = move.type === 'move' ? trapAt(move.to) : undefined;
  return {
    moves: [move],
    reason: t(`why.${reason}`, {
      heir: the(scene, heir),
      trap: trap && the(scene, trap),
      action: move.type === 'move' ? undefined : t(move.type),
    }),
  };
}
