import { isAbout, type BakerStreetMove, type HeldView } from '@deerstalker/core/baker-street';
import { fieldsOf } from './move-draft.js';
import type { BakerStreetScene, Fields } from './scene.js';

export const action = (id: string): string => `[data-action="${id}"]`;
export const thing = (...id: (string | number)[]): string => `[data-thing="${id.join(' ')}"]`;

type Assist = Extract<BakerStreetMove, { type: 'assist' }>;

function controlToAssist(scene: BakerStreetScene, move: Assist): string {
  const { draft, view } = scene;
  if (draft?.kind === 'assist' && draft.to === move.to && isAbout(draft.card, move))
    return action('icon' in move ? 'tell-icon' : 'tell-value');
  if (draft && fieldsOf(scene).type !== 'assist') return action('back');
  const hand = view.hands[move.to] as HeldView[];
  const slot = hand.findIndex(({ card }) => card && isAbout(card, move));
  return thing('seat', move.to, slot);
}

/** The presses that make a move, each with the field that it fills. */
function pressesFor(move: BakerStreetMove): [keyof Fields, string][] {
  const named: [keyof Fields, string] = ['type', action(`do-${move.type}`)];
  switch (move.type) {
    case 'investigate':
      return [
        ['slot', thing('own', move.slot)],
        ['lead', thing(move.lead)],
      ];
    case 'eliminate':
      return [
        ['slot', thing('own', move.slot)],
        ['type', thing('impossible')],
      ];
    case 'confirm':
    case 'pursue':
      return [named, ['lead', thing(move.lead)]];
    case 'recover':
      return [named, ['eliminated', thing('eliminated', move.eliminated)]];
    case 'exchange':
      return [
        named,
        ['eliminated', thing('eliminated', move.eliminated)],
        ['played', thing('played', move.lead, move.played)],
      ];
    case 'trade':
      return [
        named,
        ['slot', thing('own', move.slot)],
        ['to', thing('seat', move.to, move.theirSlot)],
      ];
    case 'pick':
      return [['type', thing('offered', move.card)]];
    default:
      return [named];
  }
}

export function controlFor(scene: BakerStreetScene, move: BakerStreetMove): string {
  if (move.type === 'assist') return controlToAssist(scene, move);
  const fields = fieldsOf(scene);
  const isOnTheWay =
    (scene.draft?.kind ?? 'move') === 'move' &&
    Object.entries(fields).every(([field, value]) => move[field as keyof typeof move] === value);
  const next = pressesFor(move).find(([field]) => !(field in fields));
  return isOnTheWay && next ? next[1] : action('back');
}
