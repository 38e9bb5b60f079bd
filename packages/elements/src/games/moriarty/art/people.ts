import type { Character } from '@deerstalker/core/moriarty';
import type { Drawing } from '../../../base/art/engraving.js';
import * as part from '../../../base/art/cameo-parts.js';
import { cameo, type Face } from '../../../base/art/cameo.js';
import {
  ADLER,
  HAIR,
  HOLMES,
  HUDSON,
  LESTRADE,
  MYCROFT,
  SKINS,
  suit,
  WATSON,
} from '../../../base/art/portraits.js';
import { BRASS, CREAM, LEAF, OXBLOOD, WOOD } from '../../../base/art/engraving.js';

const NAVY = '#34405c';
const CHARACTER_FACES: Record<Character, Face> = {
  holmes: HOLMES,
  watson: WATSON,
  lestrade: LESTRADE,
  adler: ADLER,
  mycroft: MYCROFT,
  hudson: HUDSON,
};

export const characterArt = (character: Character): Drawing => cameo(CHARACTER_FACES[character]);

/** Moriarty, and the Witnesses. */
export const FACES = {
  moriarty: {
    backdrop: '#8c1820',
    skin: '#e4dcc8',
    coat: '#1c1618',
    behind: [['M22 50l26 22 26-22-6 30H28z', '#1c1618']],
    collar: suit('#1c1618', part.BOW_TIE),
    features: [
      ['M42 60q7 1 12-3M41 29h14M39 33h18'],
      [part.FRINGE_OF_HAIR + part.SIDEBURNS, HAIR.grey],
      ['M34 37l12 6-1 2-10-4zM62 37l-12 6 1 2 10-4z', HAIR.black],
    ],
  },
  cabman: {
    backdrop: '#d8c8a0',
    skin: SKINS.tan,
    coat: LEAF,
    collar: [[part.SCARF, OXBLOOD]],
    features: [
      [part.FULL_BEARD, HAIR.red],
      [part.TOP_HAT, WOOD],
    ],
  },
  florist: {
    backdrop: '#b4dca0',
    skin: SKINS.brown,
    coat: '#d87890',
    collar: [[part.ROUND_COLLAR, CREAM]],
    features: [
      [part.LIPS, OXBLOOD],
      [part.CURLS, HAIR.black],
      [part.PICTURE_HAT, '#f0d070'],
      [part.ROSE, '#d83848'],
    ],
  },
  vicar: {
    backdrop: '#a890c8',
    skin: SKINS.fair,
    coat: HAIR.black,
    collar: [['M39 68q9 4 18 0v7q-9 4-18 0z', '#fff']],
    features: [[part.MOUTH + part.SPECTACLES], [part.FRINGE_OF_HAIR, '#fff']],
  },
  barmaid: {
    backdrop: '#d88848',
    skin: SKINS.fair,
    coat: LEAF,
    behind: [[part.LONG_HAIR, HAIR.fair]],
    collar: [[part.NECKLINE, SKINS.fair]],
    features: [
      [part.LIPS, OXBLOOD],
      [part.SWEPT_FRINGE, HAIR.fair],
    ],
  },
  newsboy: {
    backdrop: '#f0dc78',
    skin: SKINS.fair,
    coat: WOOD,
    collar: [],
    features: [
      [part.MOUTH],
      [part.SLICK_HAIR, HAIR.red],
      [part.FLAT_CAP, '#7d878f'],
      ['M50 66l27-6 3 19-25 10zM56 71l17-4M57 77l17-4M58 82l10-3', '#fff'],
    ],
  },
  porter: {
    backdrop: '#c8d0d0',
    skin: SKINS.brown,
    coat: '#c03030',
    collar: [[part.STAND_COLLAR + part.EPAULETTES, BRASS]],
    features: [
      [part.HANDLEBAR, HAIR.black],
      ['M31 33V15q17-5 34 0v18z', '#c03030'],
      [part.HAT_BAND, BRASS],
    ],
  },
  nurse: {
    backdrop: '#58a098',
    skin: SKINS.tan,
    coat: '#88a8d0',
    behind: [['M30 24h36l12 42H18z', '#fff']],
    collar: [[part.APRON, '#fff']],
    features: [
      [part.MOUTH],
      [part.PARTED_HAIR, HAIR.brown],
      ['M30 31l2-17h32l2 17z', '#fff'],
      ['M32 24h32v4H32z', NAVY],
    ],
  },
  sailor: {
    backdrop: '#5890d0',
    skin: SKINS.tan,
    coat: NAVY,
    collar: [['M32 73h32L48 92zM37 78h22M42 84h12', '#fff']],
    features: [
      [part.FULL_BEARD, HAIR.black],
      ['M31 28C6 10 90 10 65 28z', '#fff'],
      ['M31 27h34v7H31z', NAVY],
    ],
  },
} satisfies Record<string, Face>;
