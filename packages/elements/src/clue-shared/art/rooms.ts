import type { Room } from '@deerstalker/core/clue';
import {
  BRASS,
  CREAM,
  GLASS,
  INK,
  LEAF,
  OXBLOOD,
  WOOD,
  box,
  line,
  mirrored,
  oval,
  shape,
  wash,
  type Drawing,
} from '../../base/art/engraving.js';

/** Each room has one colour: its floor on the board and its wallpaper on the card. */
export const ROOM_COLOURS: Record<Room, string> = {
  study: '#c9a070',
  hall: '#d9d2c4',
  lounge: '#dba898',
  library: '#b4b584',
  'dining-room': '#a9b8c8',
  'billiard-room': '#c89878',
  conservatory: '#b4d2b8',
  ballroom: '#e8c888',
  kitchen: '#e4bc9c',
};

export const books = (d: string, depth: number): Drawing => [
  line(d, INK, depth, '1 0'),
  line(d, OXBLOOD, depth - 1, '4 5 3 7'),
  line(d, BRASS, depth - 2, '0 5 3 11'),
  line(d, LEAF, depth - 1, '0 13 5 1'),
];

const FURNISHINGS: Record<Room, Drawing> = {
  study: [
    shape('M16 56h64v28H62V66H34v18H16zM16 66h18M16 75h18M62 66h18M62 75h18', WOOD),
    shape(box(12, 52, 72, 5), WOOD),
    shape('M32 34h3v14l6 4H26l6-4z', BRASS),
    shape('M19 35q2-14 14-14t15 14z', LEAF),
    shape('M62 46q-1-22 16-28 0 18-16 24', CREAM),
    shape(box(57, 45, 10, 7), INK),
  ],
  hall: [
    shape('M38 40V24c0-14 20-14 20 0v16z', GLASS),
    shape('M36 40h24l18 44H18z', CREAM),
    shape('M42 40h12l9 44H33z', OXBLOOD),
    shape('M33 47h30M30 55h36M26 64h44M22 74h52M48 14v26M38 26h20'),
    mirrored(
      48,
      shape('M33 40V30L16 62M27 42v18M22 51v22'),
      shape(box(13, 62, 6, 22) + oval(16, 58, 4), WOOD),
    ),
  ],
  lounge: [
    shape(oval(48, 25, 13, 11), BRASS),
    shape(oval(48, 25, 9, 7), GLASS),
    shape('M20 68V52q0-11 14-9 14-7 28 0 14-2 14 9v16z', OXBLOOD),
    mirrored(
      48,
      shape(box(20, 76, 5, 8), WOOD),
      shape('M48 65H25c2-16-19-14-12-2l3 14h32M25 65v6h23', '#c05850'),
      wash(oval(34, 53, 2) + oval(48, 51, 2), BRASS),
    ),
  ],
  library: [
    shape('M20 84V22h-3v-5h20q11-8 22 0h20v5h-3v62z', WOOD),
    books('M24 33h48M72 53H24M24 73h48', 16),
    line('M60 30l8 56M71 30l8 56M62 40h10M63 51h11M65 62h10M66 73h11', CREAM, 2),
  ],
  'dining-room': [
    mirrored(
      48,
      shape('M11 84V44h5v22h12v18h-4V71h-9v13z', WOOD),
      shape('M27 44h8q0 8-4 8t-4-8M31 52v5', OXBLOOD),
    ),
    shape('M37 57c0-18 22-18 22 0z' + oval(48, 41, 2), GLASS),
    shape('M44 70h8v10l8 4H36l8-4z', WOOD),
    shape('M23 57h50l2 15q-9 5-18 0-9 5-18 0-9 5-18 0z', CREAM),
    shape('M48 7v12'),
    shape('M34 30q2-12 14-12t14 12z', BRASS),
  ],
  'billiard-room': [
    mirrored(48, shape('M16 70h10l-2 14h-6z', WOOD)),
    shape('M24 36h48l15 28v8H9v-8z', WOOD),
    shape('M27 40h42l11 23H16z', LEAF),
    shape(oval(38, 54, 5), OXBLOOD),
    shape(oval(53, 51, 5), CREAM),
    shape('M58 44l18-28 4 3z', BRASS),
  ],
  conservatory: [
    shape('M16 72V42c0-38 64-38 64 0v30zM32 72V42q0-22 16-28 16 6 16 28v30M16 42h64', '#e0f0ec'),
    mirrored(48, shape('M48 66Q38 46 20 60q14-2 28 6Q46 36 24 36q16 12 24 30', LEAF)),
    shape('M48 66q-10-24 0-40 10 16 0 40', LEAF),
    shape('M36 65h24v5h-2l-3 15H41l-3-15h-2z', '#c05850'),
  ],
  ballroom: [
    mirrored(48, shape('M7 34q3-18 21-23-2 26-14 38l5 27H7z', OXBLOOD)),
    shape('M32 52l36-28 3 3-7 25'),
    shape('M30 52l40-28q2 10-12 18z', INK),
    shape('M24 52h50v12h-4l-1 20h-3l-2-20H35l-2 20h-3l-1-20h-5z', INK),
    line('M26 58h24', CREAM, 5, '3 1'),
  ],
  kitchen: [
    shape('M20 50h56v34H20zM64 50V14h8v36', '#585450'),
    shape(box(16, 48, 64, 5) + box(52, 59, 18, 19), '#7d878f'),
    shape(box(26, 59, 20, 19), '#f09030'),
    shape('M31 59v19M36 59v19M41 59v19M32 36c0-14 16-14 16 0'),
    shape('M29 48c-4-19 23-19 22-6l8-8-5 14z', BRASS),
    line('M57 29q-5-4-1-8t0-7', CREAM, 2),
  ],
};

export const ARCH = 'M5 91V30Q5 5 30 5h36q25 0 25 25v61z';

export const inArch = (wallpaper: string, furnishings: Drawing): Drawing => [
  wash(ARCH, wallpaper),
  line('M8 48h80', '#fff3', 80, '4 4'),
  wash(box(5, 76, 86, 15), '#2b211850'),
  furnishings,
  line(ARCH, INK, 5),
  line(ARCH, BRASS, 3),
];

export const vignette = (room: Room): Drawing => inArch(ROOM_COLOURS[room], FURNISHINGS[room]);
