import * as part from '../../base/art/cameo-parts.js';
import type { Face } from '../../base/art/cameo.js';
import { BRASS, CREAM, INK, LEAF, OXBLOOD, oval } from '../../base/art/engraving.js';
import { FAIR, GREY, LENS, RAVEN, SUSPECT_COLOURS, TAN } from './suspects.js';

export const ORCHID_PINK = '#ec6fb0';

const { white, green, peacock } = SUSPECT_COLOURS;

const BOB = 'M48 17C26 16 24 36 25 64q7 5 14 2h18q7 3 14-2c1-28-1-48-23-47z';
const BLUNT_FRINGE = 'M29 50C22 12 74 12 67 50l-3-13H32zM41 37l1-7M52 37l-1-7';
const LAB_COAT =
  'M17 81q6-7 22-10l6 22q-17-1-28-12zM79 81q-6-7-22-10l-6 22q17-1 28-12zM38 71l-6 8 5 2-2 3 9 7M58 71l6 8-5 2 2 3-9 7';
const PETALS = 'M66 28c-9-12 9-15 3 0 12-10 15 7 1 3 10 10-4 14-3 2-4 13-15 3-3-2-14 1-10-13 2-3z';
const CLERICAL_COLLAR = 'M40 67q8 5 16 0v6q-8 5-16 0z';
const STOLE = 'M31 73l8-2 3 21-9-2zM65 73l-8-2-3 21 9-2z';
const ROUND_HAT = 'M33 29C32 10 64 10 63 29c22 8-52 8-30 0M33 28C6 37 90 37 63 28q-15 4-30 0z';
const TOQUE = 'M33 31V22c-12-4-4-17 5-12 3-7 17-7 20 0 9-5 17 8 5 12v9zM40 24v-7M48 24v-9M56 24v-7';
const TOQUE_BAND = 'M32 34v-8q16-4 32 0v8q-16-4-32 0z';
const QUIFF = 'M30 46C22 22 38 12 56 17q16 4 10 29l-4-13q-14 1-22-3-6 4-10 16z';
const CHAIN = 'M29 74q5 13 19 13t19-13l-4-1q-4 10-15 10T33 73z';
const COURT_WIG =
  'M30 38C24 12 72 12 66 38q-6-8-18-8t-18 8zM37 22l2 8M48 19v10M59 22l-2 8' +
  [36, 44, 52].map((y) => oval(28, y, 5, 4) + oval(68, y, 5, 4)).join('');
const BANDS = 'M40 68q8 5 16 0v5l-5 2 5 14h-6l-2-12-2 12h-6l5-14-5-2z';

/** The suspects whom an edition adds or recasts. */
export const EDITION_FACES: Record<string, Face> = {
  orchid: {
    backdrop: '#f6c4dc',
    skin: '#ecc8a0',
    coat: ORCHID_PINK,
    behind: [[BOB, INK]],
    collar: [[LAB_COAT, white]],
    features: [
      [part.LIPS, '#c83c84'],
      [BLUNT_FRINGE, RAVEN],
      [PETALS, ORCHID_PINK],
      [oval(67, 30, 2), BRASS],
    ],
  },
  'reverend-green': {
    backdrop: '#9cc79a',
    skin: FAIR,
    coat: RAVEN,
    collar: [
      [STOLE, green],
      [CLERICAL_COLLAR, white],
    ],
    features: [
      [part.MOUTH],
      [part.FRINGE_OF_HAIR, GREY],
      [ROUND_HAT, '#27452f'],
      [part.SPECTACLES, LENS],
    ],
  },
  'chef-white': {
    backdrop: '#c4c8cc',
    skin: TAN,
    coat: white,
    collar: [[oval(38, 84, 1) + oval(46, 88, 1)], [part.SCARF, OXBLOOD]],
    features: [
      [part.LIPS, OXBLOOD],
      [part.CURLS, '#b85c28'],
      [TOQUE, white],
      [TOQUE_BAND, white],
    ],
  },
  'mayor-green': {
    backdrop: '#9cc79a',
    skin: '#a8704a',
    coat: green,
    collar: [
      [part.SHIRT_FRONT, CREAM],
      [part.CRAVAT, LEAF],
      [CHAIN, BRASS],
      [oval(48, 86, 5), BRASS],
    ],
    features: [[part.MOUTH], [QUIFF + part.PENCIL_MOUSTACHE, RAVEN]],
  },
  'solicitor-peacock': {
    backdrop: '#a0c8e4',
    skin: '#c48c60',
    coat: peacock,
    behind: [[BOB, RAVEN]],
    collar: [[part.LAPELS], [BANDS, white]],
    features: [
      [part.LIPS, OXBLOOD],
      [COURT_WIG, CREAM],
    ],
  },
};
