import {
  BRASS,
  CREAM,
  GLASS,
  INK,
  LEAF,
  OXBLOOD,
  STEEL,
  WOOD,
  box,
  line,
  mirrored,
  oval,
  place,
  shape,
  wash,
  type Drawing,
} from '../../../base/art/engraving.js';
import { books } from '../../../clue-shared/art/rooms.js';

export const at = (x: number, y: number, turn: number, ...parts: Drawing[]): Drawing =>
  place(`translate(${x} ${y})rotate(${turn})`, parts);

/** Furniture casts a small shadow, which lifts it off the floor. */
const piece = (d: string, colour: string): Drawing => [at(1, 2, 0, wash(d)), shape(d, colour)];

const rug = (d: string, colour: string): Drawing => [
  line(d, colour, 8),
  wash(d, colour),
  line(d, BRASS, 3, '1 2'),
];

/** Seen from above, facing down the board. */
const seat = (half: number, colour: string): Drawing => [
  piece(`M${-half - 3} 6V-3q0-5 5-5H${half - 2}q5 0 5 5v9z`, colour),
  shape(box(-half, -3, 2 * half, 10), '#fff3'),
];

const plant = (x: number, y: number): Drawing => [
  piece(oval(x, y, 5), OXBLOOD),
  [0, 1, 2, 3, 4, 5, 6].map((leaf) =>
    at(x, y, x + leaf * 51, shape('M0 0q-6-6 0-12 6 6 0 12', leaf % 2 ? LEAF : '#74a860')),
  ),
];

const lamp = (x: number, y: number): Drawing => [
  piece(oval(x, y, 7), WOOD),
  shape(oval(x, y, 4), '#ffe9a0'),
];

const hearth: Drawing = [
  piece(box(-18, 0, 36, 10), STEEL),
  shape(box(-10, 0, 20, 8), INK),
  wash('M-7 1l2 6 3-3 2 4 2-4 3 3 2-6z', '#f09030'),
];

const cover = [at(0, -8, 0, seat(4, OXBLOOD)), shape(oval(0, 8, 4), GLASS)];

/** Room by room, from the study to the kitchen, in board units. */
export const FURNITURE: Drawing = [
  rug(box(24, 32, 92, 36), '#56705c'),
  piece(box(46, 7, 50, 18), WOOD),
  shape(box(58, 10, 26, 12), LEAF),
  at(66, 11, 12, shape(box(0, 0, 8, 9), CREAM)),
  lamp(108, 13),
  at(14, 62, -120, seat(5, OXBLOOD)),

  rug(box(224, 10, 32, 120), OXBLOOD),
  mirrored(240, plant(195, 16), plant(195, 125), piece(box(184, 34, 9, 22), WOOD)),
  lamp(288, 92),

  rug(oval(410, 66, 46, 32), '#b86860'),
  at(410, 2, 0, hearth),
  at(410, 108, 180, seat(20, OXBLOOD)),
  at(358, 36, -60, seat(5, LEAF)),
  at(464, 42, 60, seat(5, LEAF)),
  lamp(448, 108),
  lamp(374, 13),

  rug(oval(70, 170, 42, 24), '#587088'),
  books('M23 128h94M8 143v54M23 212h35M82 212h35', 10),
  at(126, 150, 60, seat(4, OXBLOOD)),
  lamp(128, 190),

  rug(box(346, 206, 110, 68), '#587088'),
  piece('M360 221h80c20 0 20 38 0 38h-80c-20 0-20-38 0-38z', CREAM),
  [0, 180].map((turn) =>
    at(
      400,
      240,
      turn,
      [-33, -11, 11, 33].map((x) => at(x, -22, 0, cover)),
    ),
  ),
  piece(box(402, 305, 56, 11), WOOD),
  shape(oval(418, 310, 6, 3) + oval(442, 310, 6, 3), STEEL),
  at(478, 240, 90, hearth),
  plant(465, 195),

  piece(box(16, 264, 88, 50), WOOD),
  shape(box(21, 269, 78, 40), LEAF),
  mirrored(
    60,
    [22, 60].map((x) => wash(oval(x, 270, 3) + oval(x, 308, 3), INK)),
  ),
  shape(oval(84, 301, 2) + oval(36, 276, 2), CREAM),
  shape(oval(90, 277, 2), OXBLOOD),
  line('M56 248h52M56 253h52', WOOD, 2),
  at(44, 330, 180, seat(16, OXBLOOD)),

  piece(oval(66, 458, 16), CREAM),
  shape(oval(66, 458, 12), GLASS),
  shape(oval(66, 458, 3), CREAM),
  plant(34, 395),
  plant(14, 412),
  plant(56, 393),
  plant(105, 465),
  plant(106, 446),

  line(oval(240, 402, 42), '#fff6', 8),
  line(oval(240, 402, 42), WOOD, 3, '1 3'),
  [0, 45].map((turn) =>
    at(240, 402, turn, wash('M0-34L7-7 34 0 7 7 0 34-7 7-34 0-7-7z', '#8a563030')),
  ),
  mirrored(240, plant(175, 445), at(170, 417, -90, seat(9, OXBLOOD))),
  piece('M224 474v-26h10c14 0 8 12 22 13s10 13 2 13z', INK),
  line('M222 449v25', CREAM, 5, '2 1'),
  piece(box(208, 454, 7, 14), OXBLOOD),

  piece(box(378, 406, 84, 28), '#d9b380'),
  shape(oval(454, 414, 4) + oval(386, 426, 4), CREAM),
  piece(box(388, 460, 52, 16), '#585450'),
  shape(oval(399, 468, 5) + oval(414, 468, 5) + oval(429, 468, 5), BRASS),
  piece(box(412, 364, 44, 14), WOOD),
  shape(box(416, 367, 20, 8), GLASS),
  shape(oval(446, 371, 4), CREAM),
  piece(oval(371, 448, 7) + oval(469, 392, 7), WOOD),
];
