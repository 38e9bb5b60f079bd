import {
  isSeated,
  markAt,
  stepsToDoor,
  stepsToTraps,
  trapAt,
  TRAPS,
} from '@deerstalker/core/dead-end';
import type { DeadEndTypes, Heir, Square, Trap, TrapCard } from '@deerstalker/core/dead-end';
import type { Choice } from '../../base/attributes.js';
import { listOf } from '../../i18n/language.js';
import type { Scene } from '../../table/presenter.js';
import type { DeadEndKey } from './words.js';

export interface DriveTypes extends DeadEndTypes {
  /** The pawn in hand, the count to use where either would serve, and the square being looked at. */
  draft: { heir?: Heir; steps?: number; looking?: Square };
  key: DeadEndKey;
}

export type DriveScene = Scene<DriveTypes>;

export const NOTES: Choice = { name: 'notes', values: ['evidence', 'none'], initial: 'evidence' };

export function the({ say }: DriveScene, thing: Heir | Trap): string {
  return say(thing, { form: 'the' });
}

export function trapsOn(card: TrapCard): Trap[] {
  return card === 'wild' ? [...TRAPS] : (card.split('+') as Trap[]);
}

export function nameCard({ say, language }: DriveScene, card: TrapCard): string {
  return card === 'wild'
    ? say('wild')
    : listOf(
        language,
        trapsOn(card).map((trap) => say(trap)),
        false,
      );
}

export function describePlace(scene: DriveScene, square: Square | null): string {
  const { say } = scene;
  if (!square) return say('onCouch');
  if (markAt(square) === 'D') return say('outOfDoor');
  const trap = trapAt(square);
  const steps = stepsToTraps(square);
  const count = Math.min(...steps);
  return [
    trap && say('onTrap', { trap: the(scene, trap) }),
    isSeated(square) && say('onChair'),
    say('square', { x: square.x + 1, y: square.y + 1 }),
    say('nearDoor', { count: stepsToDoor(square) }),
    !trap && say('nearTrap', { count, trap: the(scene, TRAPS[steps.indexOf(count)] as Trap) }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Whether an heir is the viewer's, and whether the favourite. */
export function standingOf({ view, say }: DriveScene, heir: Heir): string[] {
  return [
    view.owners[heir] === view.seat ? say('yours') : '',
    view.favourite === heir ? say('favourite') : '',
  ].filter(Boolean);
}

export function describeHeir(scene: DriveScene, heir: Heir): string {
  const place = describePlace(scene, scene.view.pawns[heir]);
  return [scene.say(heir), ...standingOf(scene, heir), place].join(', ');
}
