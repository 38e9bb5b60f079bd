import { svg } from 'lit';
import * as part from '../../../base/art/cameo-parts.js';
import { cameo, type Face } from '../../../base/art/cameo.js';
import { BRASS, CREAM, INK, LEAF, OXBLOOD, type Drawing } from '../../../base/art/engraving.js';
import { HAIR, LENS, SKINS, suit } from '../../../base/art/portraits.js';

/** The players. All have one dark backdrop, so that none is taken for an heir. */
const BACKDROP = '#5c161b';

const FACES: readonly Face[] = [
  {
    backdrop: BACKDROP,
    skin: SKINS.tan,
    coat: '#34558c',
    collar: suit(BRASS),
    features: [[part.MOUTH], [part.SIDEBURNS, HAIR.brown], [part.BOWLER, '#8a6519']],
  },
  {
    backdrop: BACKDROP,
    skin: SKINS.brown,
    coat: LEAF,
    collar: [[part.NECKLACE, BRASS]],
    features: [
      [part.LIPS, OXBLOOD],
      [part.CURLS, HAIR.black],
      [part.PICTURE_HAT, LEAF],
      [part.ROSE, CREAM],
    ],
  },
  {
    backdrop: BACKDROP,
    skin: SKINS.fair,
    coat: '#55505c',
    collar: suit(OXBLOOD, part.BOW_TIE),
    features: [
      [part.WALRUS, HAIR.red],
      [part.MONOCLE, LENS],
      [part.TOP_HAT, '#8c8894'],
      [part.HAT_BAND, INK],
    ],
  },
  {
    backdrop: BACKDROP,
    skin: SKINS.fair,
    coat: '#6a4a8c',
    behind: [[part.BUN, HAIR.grey]],
    collar: [[part.FUR_STOLE, CREAM]],
    features: [[part.MOUTH], [part.PARTED_HAIR, HAIR.grey], [part.SPECTACLES, LENS]],
  },
];

const MOST_CARDS_DRAWN = 5;

/** A seat's face, holding the backs of its trap cards. */
export function rivalArt(seat: number, cards = 0): Drawing {
  const backs = Array.from(
    { length: Math.min(cards, MOST_CARDS_DRAWN) },
    (_, index) =>
      svg`<rect x=${34 - index * 8} y="31" width="12" height="16" rx="2" fill=${OXBLOOD} stroke=${CREAM} stroke-width="2" />`,
  );
  return [cameo(FACES[seat] as Face), backs];
}
