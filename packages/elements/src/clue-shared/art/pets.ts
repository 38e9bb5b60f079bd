import { BRASS, CREAM, icon, INK, LEAF, line, mirrored, oval } from '../../base/art/engraving.js';
import { OXBLOOD, shape, STEEL, wash, WOOD, type Drawing } from '../../base/art/engraving.js';

const PINK = '#e8a0a0';
const GINGER = '#e09440';
const BLUE = '#2274c4';

const eyes = (x: number, y: number): Drawing => mirrored(48, wash(oval(x, y, 3), INK));
const muzzle = (nose: string): Drawing => [
  mirrored(48, shape('M48 62v4q-4 6-9 1')),
  shape('M43 57h10l-5 6z', nose),
];
const whiskers = mirrored(48, shape('M34 60l-16-3M34 64l-15 4'));

const portrait = (backdrop: string, ...parts: Drawing[]): Drawing => [
  wash(oval(48, 48, 45), backdrop),
  parts,
  line(oval(48, 48, 45), INK, 5),
  line(oval(48, 48, 45), BRASS, 3),
];

const ART: Record<string, Drawing> = {
  cat: portrait(
    '#f0c8c0',
    mirrored(48, shape('M23 46l1-29 20 15z', GINGER)),
    shape(oval(48, 54, 27, 24), GINGER),
    line('M48 32v9M41 33l1 6M55 33l-1 6', WOOD, 3),
    [eyes(37, 50), muzzle(PINK), whiskers],
  ),
  dog: portrait(
    '#f0dc98',
    shape(oval(48, 51, 23, 27), '#c89860'),
    mirrored(48, shape('M34 27Q12 28 15 62q14 6 19-35z', WOOD)),
    shape(oval(48, 73, 5, 8), PINK),
    shape(oval(48, 62, 13, 10), CREAM),
    [eyes(39, 45), muzzle(INK)],
  ),
  rabbit: portrait(
    '#d8d8e0',
    mirrored(48, shape(oval(38, 27, 7, 19), '#fff'), wash(oval(38, 27, 3, 13), PINK)),
    shape(oval(48, 60, 23, 21) + 'M45 68v7h6v-7', '#fff'),
    [eyes(38, 53), muzzle(PINK), whiskers],
  ),
  frog: portrait(
    '#c9d6a8',
    shape(oval(48, 57, 32, 22), LEAF),
    mirrored(48, shape(oval(33, 35, 11), LEAF), shape(oval(33, 35, 7), CREAM)),
    [eyes(34, 35), line('M27 57q21 18 42 0', INK, 3)],
  ),
  parrot: portrait(
    '#b5d5d9',
    shape('M26 86Q16 36 38 24l-6-9 12 5 1-10q26 16 20 46l3 30q-20 11-42 0z', BLUE),
    shape(oval(50, 41, 9), CREAM),
    wash(oval(51, 41, 3), INK),
    shape('M62 35q24 2 17 32-5-12-19-13z', BRASS),
  ),
  mouse: portrait(
    '#d8c0e0',
    mirrored(48, shape(oval(28, 33, 14), STEEL), wash(oval(28, 33, 8), PINK)),
    shape('M26 52c0-26 44-26 44 0 0 14-12 25-22 25S26 66 26 52z', STEEL),
    [eyes(39, 50), muzzle(PINK), whiskers],
  ),
  sock: [
    shape('M42 6h32v52q2 12-10 18L32 90C12 94 8 72 22 66l20-12z', OXBLOOD),
    line('M43 14h30M43 27h30M43 40h30', CREAM, 6, '30'),
  ],
  ball: [
    shape(oval(48, 48, 38), CREAM),
    mirrored(48, shape('M48 10a38 38 0 0 0 0 76Q14 48 48 10z', BLUE)),
    shape('M48 10q-16 38 0 76 16-38 0-76z', OXBLOOD),
  ],
  key: [
    shape('M38 43h52v27h-9v-7h-6v7h-9V53H38z' + oval(24, 48, 19), BRASS),
    shape(oval(22, 48, 8), CREAM),
  ],
  biscuit: [
    shape('M60 12A38 38 0 1 0 85 40q-12 2-13-11-13-3-12-17z', '#d8a860'),
    wash(oval(34, 34, 5) + oval(52, 48, 4) + oval(30, 60, 4) + oval(58, 69, 5), WOOD),
  ],
  hat: [
    shape(oval(48, 72, 42, 12), '#555'),
    shape('M28 70l-4-52q24-10 48 0l-4 52q-20 9-40 0z', '#555'),
    shape('M27 56q21 8 42 0l-1 12q-20 9-40 0z', OXBLOOD),
  ],
  spoon: [
    shape('M54 38C40 18 78-4 88 10c12 14-12 44-29 33L22 88c-10 8-20-4-11-11z', STEEL),
    line('M62 26q4-11 16-12', CREAM, 3),
  ],
};

export const PET_PICTURES = Object.keys(ART);

export const petArt = (card: string): Drawing => icon(ART[card] ?? []);
