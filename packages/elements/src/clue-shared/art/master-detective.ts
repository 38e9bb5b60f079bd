import * as part from '../../base/art/cameo-parts.js';
import type { Face } from '../../base/art/cameo.js';
import { BRASS, CREAM, GLASS, INK, LEAF, OXBLOOD, STEEL, WOOD } from '../../base/art/engraving.js';
import { box, line, mirrored, oval, shape, wash, type Drawing } from '../../base/art/engraving.js';
import { inArch } from './rooms.js';
import { FAIR, GREY, LENS, RAVEN, TAN } from './suspects.js';

const [PEACH, BRUNETTE, ROSE, GRAY] = ['#f8a878', '#7a4a28', '#d8487c', '#7d878f'];
const WATER = '#58a0d0';

export const MASTER_COLOURS: Partial<Record<string, string>> = {
  peach: PEACH,
  brunette: BRUNETTE,
  rose: ROSE,
  gray: GRAY,
};

const BERET = 'M29 34C12 22 50 8 68 20q8 8-1 14-19-7-38 0zM48 15l1-6';
const TURBAN = 'M29 42C14 4 82 4 67 42q-7-9-19-11-12 2-19 11zM48 31Q40 20 31 21M48 31q8-11 17-10';

/** The suspects whom only Master Detective has. */
export const MASTER_FACES: Record<string, Face> = {
  peach: {
    backdrop: '#fcd0b8',
    skin: FAIR,
    coat: PEACH,
    behind: [[part.LONG_HAIR, '#e8b848']],
    collar: [[part.ROUND_COLLAR, '#fff']],
    features: [
      [part.LIPS, '#e06850'],
      [part.CURLS, '#e8b848'],
      [part.PICTURE_HAT, PEACH],
      [part.ROSE, '#fff'],
    ],
  },
  brunette: {
    backdrop: '#c09878',
    skin: FAIR,
    coat: BRUNETTE,
    collar: [[part.LAPELS], [part.SCARF, BRASS]],
    features: [
      [part.MOUTH],
      [part.SLICK_HAIR + part.PENCIL_MOUSTACHE, BRUNETTE],
      [part.MONOCLE, LENS],
      [BERET, RAVEN],
    ],
  },
  rose: {
    backdrop: '#f0a8c0',
    skin: TAN,
    coat: ROSE,
    behind: [[part.LONG_HAIR, GREY]],
    collar: [
      [part.NECKLINE, TAN],
      [part.NECKLACE, BRASS],
    ],
    features: [
      [part.LIPS, OXBLOOD],
      [oval(30, 55, 3.5) + oval(66, 55, 3.5), BRASS],
      [TURBAN, ROSE],
      [oval(48, 28, 4, 5), GLASS],
    ],
  },
  gray: {
    backdrop: '#c4c8cc',
    skin: '#a8704a',
    coat: GRAY,
    collar: [[part.STAND_COLLAR, STEEL]],
    features: [
      [part.WALRUS, GREY],
      [part.POLICE_HELMET, GRAY],
      [part.HELMET_STAR, BRASS],
    ],
  },
};

const SHOE = 'M28 12C-2 58 22 82 48 82s50-24 20-70';

const wheel = (x: number, y: number, r: number): Drawing =>
  shape(`${oval(x, y, r)}M${x - r} ${y}h${2 * r}M${x} ${y - r}v${2 * r}`, BRASS);

/** Its weapons and rooms that the classic game lacks. */
export const MASTER_THINGS: Record<string, Drawing> = {
  poison: [
    shape(box(40, 4, 16, 12), WOOD),
    shape('M37 14h22v6h-3v12q18 5 18 22v32q0 6-6 6H28q-6 0-6-6V54q0-17 18-22V20h-3z', '#78b848'),
    shape(box(30, 48, 36, 36), CREAM),
    line('M37 71l22 9M59 71l-22 9', INK, 3),
    wash(oval(48, 60, 9, 8) + box(43, 64, 10, 7), INK),
    wash(oval(44, 60, 2.4) + oval(52, 60, 2.4), CREAM),
  ],
  horseshoe: [
    line(SHOE, INK, 19),
    line(SHOE, STEEL, 16),
    line(SHOE, INK, 3, '0 9 4 5'),
    mirrored(48, shape('M17 4l21 8-3 8-21-8z', GRAY)),
  ],
  'carriage-house': inArch('#b8a8a0', [
    shape('M68 62l18 4'),
    shape('M22 30h44v20q0 18-14 18H36q-14 0-14-18z', OXBLOOD),
    shape(box(18, 25, 52, 5), INK),
    shape(box(28, 36, 13, 14) + box(47, 36, 13, 14), GLASS),
    wheel(28, 71, 13),
    wheel(63, 74, 10),
  ]),
  'trophy-room': inArch('#98b098', [
    mirrored(
      48,
      line('M34 28c-18-4-16 20 2 21', INK, 5),
      line('M34 28c-18-4-16 20 2 21', BRASS, 2.5),
    ),
    shape('M31 21h34q1 30-13 35v9l8 5H36l8-5v-9Q30 51 31 21z', BRASS),
    shape('M48 29l3 6 6 1-5 4 2 7-6-4-6 4 2-7-5-4 6-1z', CREAM),
    shape(box(29, 70, 38, 14), WOOD),
  ]),
  'drawing-room': inArch('#c8b0d0', [
    shape('M18 62V34c0-16 32-16 32 0v28zM17 76v8M51 76v8', '#3c6cc0'),
    shape('M12 54h9v10h26V54h9v22H12z', '#6c9cd8'),
    shape(box(60, 56, 24, 4) + 'M70 60h4v20l6 4H64l6-4z', WOOD),
    shape('M66 56c-6-16 16-16 11 0zM64 48l-5-5M78 46q7 2 0 7', CREAM),
  ]),
  gazebo: inArch('#b5d5e8', [
    wash(oval(16, 72, 9, 12) + oval(80, 72, 9, 12), LEAF),
    shape(box(23, 40, 5, 40) + box(45.5, 40, 5, 40) + box(68, 40, 5, 40), '#fff'),
    shape('M23 64h50M34 64v15M40 64v15M56 64v15M62 64v15'),
    shape('M48 14q8 18 34 27H14q26-9 34-27z', OXBLOOD),
    shape(box(18, 79, 60, 6) + oval(48, 13, 3), '#fff'),
  ]),
  courtyard: inArch('#b5d5e8', [
    shape('M8 78V32h10v-6h12v6h12v-6h12v6h12v-6h12v6h10v46z', '#b86848'),
    shape('M36 78V56c0-17 24-17 24 0v22zM44 44v34M52 44v34M36 60h24', GLASS),
    mirrored(
      48,
      shape('M21 62v12'),
      shape(oval(21, 55, 9), LEAF),
      shape('M14 72h14l-2 13H16z', STEEL),
    ),
  ]),
  fountain: inArch('#c0dcc0', [
    mirrored(48, line('M48 40C46 8 26 14 26 42M28 48q-9 5-9 20', WATER, 4)),
    shape('M44 52h8l3 18H41zM28 43h40q-3 11-20 11T28 43z', STEEL),
    shape(oval(48, 70, 35, 5), WATER),
    shape('M13 70q35 10 70 0l-5 14H18z', STEEL),
  ]),
  studio: inArch('#d8c0c8', [
    shape('M45 14h6l20 70h-5L48 24 30 84h-5z', WOOD),
    shape(box(26, 24, 44, 34), GLASS),
    shape('M26 58V50l13-13 11 12 7-6 13 11v4z', LEAF),
    shape(oval(59, 33, 4), BRASS),
    shape(box(22, 58, 52, 5), WOOD),
  ]),
};
