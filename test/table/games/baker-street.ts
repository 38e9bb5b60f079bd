import {
  bakerStreet,
  isAbout,
  certainLoss,
  type BakerStreetMove,
  type BakerStreetView,
} from '../../../packages/core/src/games/baker-street/index.js';
import '../../../packages/elements/src/games/baker-street/index.js';
import { action, type Driver } from '../driver.js';

export const thing = (...id: (string | number)[]) => `[data-thing="${id.join(' ')}"]`;

function controlsFor(move: BakerStreetMove, view: BakerStreetView): string[] {
  const named = action(`do-${move.type}`);
  switch (move.type) {
    case 'assist': {
      const slot = view.hands[move.to]!.findIndex(({ card }) => isAbout(card!, move));
      return [thing('seat', move.to, slot), action('icon' in move ? 'tell-icon' : 'tell-value')];
    }
    case 'investigate':
      return [thing('own', move.slot), thing(move.lead)];
    case 'eliminate':
      return [thing('own', move.slot), thing('impossible')];
    case 'confirm':
    case 'pursue':
      return [thing(move.lead), named];
    case 'recover':
      return [named, thing('eliminated', move.eliminated)];
    case 'exchange':
      return [named, thing('eliminated', move.eliminated), thing('played', move.lead, move.played)];
    case 'trade':
      return [named, thing('own', move.slot), thing('seat', move.to, move.theirSlot)];
    case 'pick':
      return [thing('offered', move.card)];
    default:
      return [named];
  }
}

export default {
  game: bakerStreet,
  tag: 'baker-street-case',
  attributes: (setup: { case: number; first: number; characters: string | string[] }) => ({
    case: `${setup.case}`,
    first: `${setup.first + 1}`,
    characters: `${setup.characters}`,
  }),
  async perform(move: BakerStreetMove, press, twin) {
    const view = twin.view(twin.toMove!) as BakerStreetView;
    for (const control of controlsFor(move, view)) await press(control);
    if (certainLoss(view, move)) await press(action('confirm'));
  },
} satisfies Driver;
