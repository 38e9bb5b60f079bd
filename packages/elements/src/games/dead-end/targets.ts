import { markAt, pathOf, trapAt, type DeadEndMove } from '@deerstalker/core/dead-end';
import { ofType, sameValue } from '@deerstalker/core/engine';
import { svg } from 'lit';
import { centre, drawRoute } from './routes.js';
import { describePlace, type DeadEndScene } from './scene.js';

type PawnMove = DeadEndMove & { type: 'move' };

export function stepCountsOf({ moves }: DeadEndScene): number[] {
  return [...new Set(ofType(moves, 'move').map(({ steps }) => steps))].sort(
    (one, other) => one - other,
  );
}

export function chosenCount(scene: DeadEndScene): number | undefined {
  return scene.draft?.steps ?? stepCountsOf(scene)[0];
}

/** One move to each square that the selected pawn can reach: by the chosen count, if that will do. */
export function movesInHand(scene: DeadEndScene): PawnMove[] {
  const chosen = chosenCount(scene);
  const bySquare = new Map<string, PawnMove>();
  for (const move of ofType(scene.moves, 'move')) {
    const square = `${centre(move.to)}`;
    if (move.heir === scene.draft?.heir && (move.steps === chosen || !bySquare.has(square)))
      bySquare.set(square, move);
  }
  return [...bySquare.values()];
}

const isGoal = ({ to }: PawnMove): boolean => !!trapAt(to) || markAt(to) === 'D';

/** The route to the square being looked at, or else those to the traps and the door. */
export function plannedRoutes(scene: DeadEndScene): unknown {
  const moves = movesInHand(scene);
  const looked = moves.filter(({ to }) => sameValue(to, scene.draft?.looking));
  return (looked.length ? looked : moves.filter(isGoal)).map((move) =>
    drawRoute(pathOf(scene.view, move), 'planned'),
  );
}

export function targets(scene: DeadEndScene): unknown {
  const { view, t, draft } = scene;
  const chosen = chosenCount(scene);
  return movesInHand(scene).map((move, index) => {
    const { to, steps, heir } = move;
    const helpsRival = markAt(to) === 'D' && view.owners[heir] !== view.seat;
    const look = (): void => scene.setDraft({ ...draft, looking: to });
    return svg`<g
      class="target ${steps === chosen ? '' : 'other'} ${isGoal(move) ? 'goal' : ''}"
      transform="translate(${centre(to).join()})"
      role="button"
      data-rove
      data-place="${to.x},${to.y}"
      tabindex=${index ? -1 : 0}
      aria-label=${t('target', { steps, place: describePlace(scene, to) })}
      @focus=${look}
      @pointerenter=${(event: PointerEvent) => event.pointerType === 'mouse' && look()}
      @click=${() => scene.play(move, helpsRival ? t('warnEscape') : undefined)}
    ><path d="M-14-14h28v28h-28z" /><circle r="10" /><text>${steps}</text></g>`;
  });
}
