import type { Character } from '@deerstalker/core/baker-street';
import * as part from '../../../base/art/cameo-parts.js';
import { cameo, type Face, type Part } from '../../../base/art/cameo.js';
import {
  ADLER,
  HAIR,
  HOLMES,
  HUDSON,
  LENS,
  LESTRADE,
  MYCROFT,
  SKINS,
  suit,
  WATSON,
} from '../../../base/art/portraits.js';
import {
  BRASS,
  CREAM,
  icon,
  INK,
  LEAF,
  line,
  mirrored,
  oval,
  OXBLOOD,
  shape,
  wash,
  type Drawing,
} from '../../../base/art/engraving.js';

const { fair, tan, brown } = SKINS;
const NAVY = '#34405c';

const man = (backdrop: string, skin: string, coat: string, ...features: Part[]): Face => ({
  backdrop,
  skin,
  coat,
  collar: coat === NAVY ? [[part.STAND_COLLAR, NAVY]] : suit(OXBLOOD),
  features: [[part.MOUTH], ...features],
});

const woman = (
  backdrop: string,
  skin: string,
  coat: string,
  hair: string,
  behind: string,
  front: string,
): Face => ({
  backdrop,
  skin,
  coat,
  behind: [[behind, hair]],
  collar: [[part.ROUND_COLLAR, CREAM]],
  features: [
    [part.LIPS, OXBLOOD],
    [front, hair],
  ],
});

const HELMET: Part[] = [
  [part.POLICE_HELMET, NAVY],
  [part.HELMET_STAR, BRASS],
];

const FACES: Record<Exclude<Character, 'toby'>, Face> = {
  lestrade: LESTRADE,
  gregson: man('#d8c8a0', fair, '#5c6068', [part.PARTED_HAIR + part.SIDEBURNS, HAIR.fair]),
  baynes: man('#c8d8b0', tan, '#7c5c34', [part.HANDLEBAR, HAIR.red], [part.BOWLER, '#8a7448']),
  bradstreet: man('#d8b8a0', tan, NAVY, [part.FULL_BEARD, HAIR.brown], [part.FLAT_CAP, NAVY]),
  hopkins: man(
    '#b8d8d0',
    fair,
    '#6c7c4c',
    [part.PARTED_HAIR, HAIR.brown],
    [part.FORELOCK, HAIR.brown],
  ),
  jones: man('#e0b8a8', tan, '#70706c', [part.FRINGE_OF_HAIR + part.WALRUS, HAIR.grey]),
  forrester: man('#b0c4e0', brown, NAVY, [part.PENCIL_MOUSTACHE, HAIR.black], ...HELMET),
  martin: man('#e4d0b8', fair, '#4c5c54', [part.PARTED_HAIR + part.HANDLEBAR, HAIR.black]),
  adler: ADLER,
  morstan: woman('#b8d0e8', fair, '#8c98b0', HAIR.fair, part.BUN, part.PARTED_HAIR),
  blackwell: man(
    '#b8b0c0',
    fair,
    HAIR.black,
    [part.POINTED_BEARD, HAIR.black],
    [part.TOP_HAT, '#5c5460'],
  ),
  stoner: woman('#c8c0d8', fair, HAIR.black, HAIR.black, part.LONG_HAIR, part.PARTED_HAIR),
  hope: man('#e8c088', tan, '#6a4a30', [part.FULL_BEARD, HAIR.grey], [part.PICTURE_HAT, '#8a6840']),
  baskerville: man('#a8c0a0', tan, '#a04c2c', [part.PARTED_HAIR + part.WALRUS, HAIR.black]),
  pike: man(
    '#e8c8d8',
    fair,
    '#6c3c7c',
    [part.SWEPT_FRINGE, HAIR.grey],
    [part.MONOCLE, LENS],
    [part.MONOCLE_CHAIN],
  ),
  wiggins: {
    ...man('#d0c8b0', tan, '#6c6450', [part.SLICK_HAIR, HAIR.red], [part.FLAT_CAP, '#807860']),
    collar: [[part.SCARF, OXBLOOD]],
  },
  hudson: HUDSON,
  watson: WATSON,
  mycroft: MYCROFT,
  hunter: woman('#c0dcc0', fair, '#2c64b4', HAIR.red, part.BUN, part.CURLS),
};

/** One for each seat, in a game without Characters. */
const OFFICERS: Face[] = [
  man('#e8c088', fair, '#8a6840', [part.SLICK_HAIR, HAIR.brown], [part.BOWLER, HAIR.black]),
  man('#b0c4e0', tan, NAVY, [part.WALRUS, HAIR.red], ...HELMET),
  woman('#c8dcb0', brown, LEAF, HAIR.black, part.BUN, part.CURLS),
  man('#e0b8c0', fair, '#5c5460', [part.FULL_BEARD, HAIR.grey], [part.TOP_HAT, HAIR.black]),
];

const toby = (): Drawing =>
  icon(
    wash(oval(48, 48, 45), '#d8d0a0'),
    shape('M26 86l7-24h30l7 24q-22 14-44 0z', CREAM),
    shape('M32 72q16 8 32 0l2 7q-18 8-36 0z', OXBLOOD),
    shape('M30 40c0-28 36-28 36 0l-3 24q-15 18-30 0z', HAIR.brown),
    shape('M46 20h4l3 24q12 8 9 21-14 15-28 0-3-13 9-21z', CREAM),
    mirrored(
      48,
      shape('M35 23C16 24 11 58 19 68c12 2 13-25 16-45z', HAIR.black),
      wash(oval(39, 41, 2.5), INK),
      shape('M48 58v5q-4 5-9 1'),
    ),
    wash(oval(48, 54, 6, 4), INK),
    line(oval(48, 48, 45), INK, 5),
    line(oval(48, 48, 45), BRASS, 3),
  );

export function portrait(character: Character | null | undefined, seat: number): Drawing {
  if (character === 'toby') return toby();
  return cameo(character ? FACES[character] : (OFFICERS[seat] as Face));
}

export const holmes = (): Drawing => cameo(HOLMES);
