import { areTrapsShut, isSeated } from '@deerstalker/core/dead-end';
import { ofType } from '@deerstalker/core/engine';
import { listOf } from '../../i18n/language.js';
import type { Action } from '../../table/presenter.js';
import { springWith } from './hand.js';
import { the, type DeadEndScene } from './scene.js';
import { chosenCount, stepCountsOf } from './targets.js';

/** With the detective this near, a run of his cards is a real risk. */
const NEAR = 3;

function warningOf({ t, view, moves }: DeadEndScene, type: string): string | undefined {
  const mayLose = view.detective <= NEAR && view.owners[view.favourite] !== view.seat;
  return type === 'draw' && moves.length > 1 && mayLose
    ? `${t('detective', { count: view.detective })} ${t('warnDraw')}`
    : undefined;
}

export function actionsOf(scene: DeadEndScene): Action[] {
  const { t, view, moves, draft } = scene;
  if (view.phase === 'moving') {
    const counts = stepCountsOf(scene);
    return (counts.length > 1 ? counts : []).map((steps) => ({
      id: `use-${steps}`,
      label: t('useDie', { steps }),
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
        label: t(move.type),
        primary: moves.length === 1 || move.type === 'spring',
        press,
      },
    ];
  });
}

export function promptOf(scene: DeadEndScene): string {
  const { t, view, moves, draft, language } = scene;
  const choice = moves.length > 1;
  switch (view.phase) {
    case 'rolling':
      return t('askRoll');
    case 'doubles':
      return t('askDoubles', { heir: the(scene, view.favourite) });
    case 'trapping':
      return t(choice ? 'askTrap' : 'askDraw');
    case 'deciding':
      return t(choice ? 'askDecide' : 'askKeep');
    default: {
      if (draft?.heir) return t('askSquare', { heir: the(scene, draft.heir) });
      const seated = ofType(moves, 'move').every(({ heir }) => isSeated(view.pawns[heir]));
      const whileShut = seated ? 'askSeated' : 'askBoxedIn';
      return t(areTrapsShut(view) ? whileShut : 'askPawn', {
        dice: listOf(language, stepCountsOf(scene).map(String), false),
      });
    }
  }
}
