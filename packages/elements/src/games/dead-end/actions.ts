import { isSeated } from '@deerstalker/core/dead-end';
import { ofType } from '@deerstalker/core/engine';
import { listOf } from '../../i18n/language.js';
import type { Action } from '../../table/presenter.js';
import { springWith } from './hand.js';
import { the, type DriveScene } from './scene.js';
import { chosenCount, countsOf } from './targets.js';

/** With the detective this near, a run of his cards is a real risk. */
const NEAR = 3;

function warningOf({ say, view, moves }: DriveScene, type: string): string | undefined {
  const mayLose = view.detective <= NEAR && view.owners[view.favourite] !== view.seat;
  return type === 'draw' && moves.length > 1 && mayLose
    ? `${say('detective', { count: view.detective })} ${say('warnDraw')}`
    : undefined;
}

export function actionsOf(scene: DriveScene): Action[] {
  const { say, view, moves, draft } = scene;
  if (view.phase === 'moving') {
    const counts = countsOf(scene);
    return (counts.length > 1 ? counts : []).map((steps) => ({
      id: `use-${steps}`,
      label: say('useDie', { steps }),
      pressed: steps === chosenCount(scene),
      press: () => scene.setDraft({ ...draft, steps }),
    }));
  }
  return moves.flatMap((move): Action[] => {
    if (move.type === 'move' || (move.type === 'spring' && view.phase === 'trapping')) return [];
    const press = (): void =>
      move.type === 'spring'
        ? springWith(scene, move.card)
        : scene.play(move, warningOf(scene, move.type));
    return [
      {
        id: move.type,
        label: say(move.type),
        primary: moves.length === 1 || move.type === 'spring',
        press,
      },
    ];
  });
}

export function promptOf(scene: DriveScene): string {
  const { say, view, moves, draft, language } = scene;
  const choice = moves.length > 1;
  switch (view.phase) {
    case 'rolling':
      return say('askRoll');
    case 'doubles':
      return say('askDoubles', { heir: the(scene, view.favourite) });
    case 'trapping':
      return say(choice ? 'askTrap' : 'askDraw');
    case 'deciding':
      return say(choice ? 'askDecide' : 'askKeep');
    default: {
      if (draft?.heir) return say('askSquare', { heir: the(scene, draft.heir) });
      const seated = ofType(moves, 'move').every(({ heir }) => isSeated(view.pawns[heir]));
      return say(seated ? 'askSeated' : 'askPawn', {
        dice: listOf(language, countsOf(scene).map(String), false),
      });
    }
  }
}
