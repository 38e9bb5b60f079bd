import type { Heir } from '@deerstalker/core/dead-end';
import * as part from '../../../base/art/cameo-parts.js';
import { cameo, type Face } from '../../../base/art/cameo.js';
import { HAIR, LENS, SKINS, suit } from '../../../base/art/portraits.js';
import { BRASS, CREAM, INK, LEAF, OXBLOOD, STEEL } from '../../../base/art/engraving.js';
import { oval, place, wash, type Drawing } from '../../../base/art/engraving.js';

const { fair, tan, brown } = SKINS;
const WHITE = '#fff';
const GINGER = '#f08c28';

/** Each has a colour and an outline that no other has. */
const FACES: Record<Heir, Face> = {
  butler: {
    backdrop: '#34343c',
    skin: fair,
    coat: INK,
    collar: suit(INK, part.BOW_TIE),
    features: [['M43 61q5-3 10 0'], [part.FRINGE_OF_HAIR + part.SIDEBURNS, HAIR.grey]],
  },
  maid: {
    backdrop: '#f7a8c8',
    skin: fair,
    coat: HAIR.black,
    collar: [[part.APRON + part.ROUND_COLLAR, WHITE]],
    features: [
      [part.MOUTH],
      [part.PARTED_HAIR, HAIR.brown],
      [part.MOB_CAP, WHITE],
      [part.CAP_FRILL, WHITE],
    ],
  },
  doctor: {
    backdrop: '#14a8a0',
    skin: tan,
    coat: WHITE,
    behind: [[part.WILD_HAIR, WHITE]],
    collar: suit(OXBLOOD),
    features: [
      [part.POINTED_BEARD, WHITE],
      [part.SPECTACLES, LENS],
      [oval(48, 26, 11) + oval(48, 26, 3), STEEL],
    ],
  },
  friend: {
    backdrop: '#d8c4f4',
    skin: brown,
    coat: '#c82888',
    collar: [[part.FUR_STOLE, CREAM]],
    features: [
      [part.LIPS, OXBLOOD],
      [part.CURLS, HAIR.black],
      [part.PICTURE_HAT, '#c82888'],
      [part.PLUME, WHITE],
    ],
  },
  chauffeur: {
    backdrop: '#2c64d0',
    skin: tan,
    coat: '#1c2850',
    collar: [[part.STAND_COLLAR, BRASS]],
    features: [
      [part.MOUTH],
      ['M31 31L21 19q27-16 54 0L65 31l4 7q-21 4-42 0z', '#1c2850'],
      ['M31 27h34v5H31z', BRASS],
      [part.SPECTACLES, '#a8e0f0'],
    ],
  },
  coach: {
    backdrop: '#c4e840',
    skin: brown,
    coat: WHITE,
    behind: [[`${oval(77, 48, 10, 14)}M77 34v42M72 36v24M82 36v24M68 43h18M68 53h18`, CREAM]],
    collar: [[part.ROUND_COLLAR, LEAF]],
    features: [
      ['M41 57h14q-7 9-14 0z', WHITE],
      ['M30 38C20 4 76 4 66 38z', HAIR.black],
      ['M30 30h36v8H30z', WHITE],
    ],
  },
  boyfriend: {
    backdrop: '#d82830',
    skin: fair,
    coat: CREAM,
    collar: suit(OXBLOOD),
    features: [
      [part.MOUTH],
      ['M31 46C18 18 42 6 70 13q4 10-4 15l-1 18-4-13q-14 3-26-1z', HAIR.black],
      [part.PENCIL_MOUSTACHE, HAIR.black],
    ],
  },
  hairdresser: {
    backdrop: '#98dcf8',
    skin: fair,
    coat: '#e86890',
    behind: [[oval(48, 28, 27, 22) + oval(26, 52, 9) + oval(70, 52, 9), '#d04818']],
    collar: [[part.NECKLINE, fair]],
    features: [
      [part.LIPS, OXBLOOD],
      [part.CURLS, '#d04818'],
    ],
  },
  seer: {
    backdrop: '#5c2898',
    skin: tan,
    coat: '#28184c',
    collar: [[oval(48, 81, 11), '#a8e0f0']],
    features: [
      [part.LIPS, OXBLOOD],
      [oval(28, 57, 5) + oval(68, 57, 5), BRASS],
      ['M29 43C8 2 88 2 67 43L48 32zM48 32l16-15M48 32L32 17', '#ffc428'],
      [oval(48, 28, 5), OXBLOOD],
    ],
  },
  gardener: {
    backdrop: '#287838',
    skin: tan,
    coat: '#7a5a30',
    collar: [],
    features: [
      [part.FULL_BEARD, HAIR.grey],
      ['M12 36l20-7q2-17 16-17t16 17l20 7q-36 9-72 0zM32 29h32', '#ecd490'],
    ],
  },
  chef: {
    backdrop: '#f08820',
    skin: fair,
    coat: WHITE,
    collar: [[part.SCARF, OXBLOOD]],
    features: [
      [part.HANDLEBAR, HAIR.black],
      ['M32 36V26C14 22 26 4 37 11q11-10 22 0c11-7 23 11 5 15v10zM32 29h32', WHITE],
    ],
  },
  cat: {
    backdrop: '#fff8e0',
    skin: GINGER,
    coat: GINGER,
    collar: [[part.BOW_TIE, '#2c64d0']],
    features: [
      ['M24 42V14l17 12h14l17-12v28c10 38-58 38-48 0zM48 27v9M42 28v6M54 28v6', GINGER],
      [oval(37, 46, 6, 5) + oval(59, 46, 6, 5), '#c4e840'],
      [`${oval(37, 46, 1, 4)}${oval(59, 46, 1, 4)}M44 54h8l-4 5z`, INK],
      ['M41 62q5 2 7-3 2 5 7 3M34 56l-21-3M34 60l-19 5M62 56l21-3M62 60l19 5'],
    ],
  },
};

export const heirArt = (heir: Heir): Drawing => cameo(FACES[heir]);

export const heirPawn = (heir: Heir): Drawing => [
  wash(oval(0, 1.5, 12.5), '#0007'),
  place('scale(.55)translate(-24-24)', heirArt(heir)),
];
