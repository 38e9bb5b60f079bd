import type { Suspect } from '@deerstalker/core/clue';
import * as part from '../../base/art/cameo-parts.js';
import type { Face } from '../../base/art/cameo.js';
import { BRASS, CREAM, OXBLOOD } from '../../base/art/engraving.js';

export const SUSPECT_COLOURS: Record<Suspect, string> = {
  scarlet: '#cf2a32',
  mustard: '#e8b020',
  white: '#ffffff',
  green: '#2c8c4c',
  peacock: '#2274c4',
  plum: '#8844a4',
};

const { scarlet, mustard, white, green, peacock, plum } = SUSPECT_COLOURS;
export const FAIR = '#f5d5b8';
export const TAN = '#e0ac84';
export const RAVEN = '#40302c';
export const GREY = '#bdb8b0';
export const LENS = '#fff5';

export const FACES: Record<Suspect, Face> = {
  scarlet: {
    backdrop: '#e89a8c',
    skin: FAIR,
    coat: scarlet,
    behind: [[part.LONG_HAIR, RAVEN]],
    collar: [
      [part.NECKLINE, FAIR],
      [part.NECKLACE, scarlet],
    ],
    features: [
      [part.LIPS, scarlet],
      [part.SWEPT_FRINGE, RAVEN],
      [part.ROSE, scarlet],
    ],
  },
  mustard: {
    backdrop: '#efcd70',
    skin: TAN,
    coat: '#b8841c',
    collar: [
      [part.STAND_COLLAR, OXBLOOD],
      [part.EPAULETTES, CREAM],
    ],
    features: [
      [part.HANDLEBAR, CREAM],
      [part.MONOCLE, LENS],
      [part.MONOCLE_CHAIN],
      [part.PITH_HELMET, CREAM],
      [part.HELMET_BAND, mustard],
    ],
  },
  white: {
    backdrop: '#d8d6d0',
    skin: FAIR,
    coat: RAVEN,
    collar: [[part.APRON + part.ROUND_COLLAR, white]],
    features: [
      [part.MOUTH],
      [part.PARTED_HAIR, GREY],
      [part.MOB_CAP, white],
      [part.CAP_FRILL, white],
    ],
  },
  green: {
    backdrop: '#9cc79a',
    skin: TAN,
    coat: green,
    collar: [[part.SHIRT_FRONT, CREAM], [part.CRAVAT, RAVEN], [part.LAPELS]],
    features: [
      [part.MOUTH],
      [part.SLICK_HAIR, RAVEN],
      [part.SIDEBURNS + part.PENCIL_MOUSTACHE, RAVEN],
      [part.TOP_HAT, '#27452f'],
      [part.HAT_BAND, green],
    ],
  },
  peacock: {
    backdrop: '#a0c8e4',
    skin: '#c48c60',
    coat: peacock,
    collar: [
      [part.FUR_STOLE, CREAM],
      [part.NECKLACE, BRASS],
    ],
    features: [
      [part.LIPS, OXBLOOD],
      [part.CURLS, RAVEN],
      [part.PICTURE_HAT, peacock],
      [part.PLUME, '#3cb8a4'],
      [part.PLUME_EYE, BRASS],
    ],
  },
  plum: {
    backdrop: '#c4a0d0',
    skin: FAIR,
    coat: plum,
    behind: [[part.WILD_HAIR, GREY]],
    collar: [[part.SHIRT_FRONT, CREAM], [part.LAPELS], [part.BOW_TIE, BRASS]],
    features: [
      [part.FORELOCK, GREY],
      [part.POINTED_BEARD, GREY],
      [part.SPECTACLES, LENS],
    ],
  },
};
