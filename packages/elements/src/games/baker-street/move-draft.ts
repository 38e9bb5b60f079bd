import { certainLoss, type About, type BakerStreetMove } from '@deerstalker/core/baker-street';
import { sameValue } from '@deerstalker/core/engine';
import type { BakerStreetScene, Fields } from './scene.js';

/** What pressing a thing can mean before any action has been named. */
const PLAIN_TYPES = ['investigate', 'eliminate', 'confirm', 'pursue'];

export function fieldsOf({ draft }: BakerStreetScene): Fields {
  return draft?.kind === 'move' ? draft.fields : {};
}

function movesWith({ moves }: BakerStreetScene, fields: Fields): BakerStreetMove[] {
  return moves.filter(
    (move) =>
      (fields.type ?? PLAIN_TYPES.includes(move.type)) &&
      Object.entries(fields).every(([field, value]) => move[field as keyof typeof move] === value),
  );
}

export function play(scene: BakerStreetScene, move: BakerStreetMove): void {
  const loss = certainLoss(scene.view, move);
  scene.play(move, loss && scene.t(`warn.${loss}`));
}

/** What makes this Assist, or `undefined` if it is not legal. */
export function tell(scene: BakerStreetScene, to: number, about: About): (() => void) | undefined {
  const move = scene.moves.find((legal) => sameValue(legal, { type: 'assist', to, ...about }));
  return move && (() => play(scene, move));
}

/**
 * What pressing something does: it adds its fields to the draft move, in any order, and plays the
 * move once that is whole. `undefined` if no legal move has them.
 */
export function choose(scene: BakerStreetScene, pressed: Fields): (() => void) | undefined {
  const fields = { ...fieldsOf(scene), ...pressed };
  const [move, another] = movesWith(scene, fields);
  if (!move) return undefined;
  // A card and a Lead can only mean Investigate; a Lead alone never means Pursue.
  const named = fields.type ? fields : { ...fields, type: move.type === 'investigate' };
  const whole =
    !another &&
    Object.keys(move).every((field) => ![undefined, false].includes(named[field as never]));
  return whole ? () => play(scene, move) : () => scene.setDraft({ kind: 'move', fields });
}

/** Whether pressing this would add a field that the draft move still needs. */
export function isLit(scene: BakerStreetScene, pressed: Fields): boolean {
  const fields = fieldsOf(scene);
  const adds = Object.keys(pressed).some((field) => !(field in fields));
  return scene.draft?.kind === 'move' && adds && !!choose(scene, pressed);
}
