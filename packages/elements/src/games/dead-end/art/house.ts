import { MAP, squaresMarked, TRAP_SPACES, TRAPS } from '@deerstalker/core/dead-end';
import { DOOR, type Square } from '@deerstalker/core/dead-end';
import { css, type CSSResult } from 'lit';
import { cameo } from '../../../base/art/cameo.js';
import { LESTRADE } from '../../../base/art/portraits.js';
import {
  BRASS,
  CREAM,
  GLASS,
  INK,
  LEAF,
  OXBLOOD,
  WOOD,
  drawn,
} from '../../../base/art/engraving.js';
import {
  box,
  inked,
  line,
  mirrored,
  oval,
  place,
  shape,
  wash,
} from '../../../base/art/engraving.js';
import type { Drawing } from '../../../base/art/engraving.js';
import type { Point } from '../../../table/glide.js';
import { at, furniture, plant, SQUARE } from './furniture.js';
import { trapArt } from './traps.js';
import { tinted } from '../../../base/tint.js';

export { SQUARE };

const SIDE = MAP.length * SQUARE;
const MIDDLE = SIDE / 2;
const WALL = 46;
const DRIVE = 26;
const WHOLE = [-3, -WALL, SIDE + 6, WALL + SIDE + DRIVE] as const;

export const HOUSE_BOX = WHOLE.join(' ');
export const DICE_AT: Point = [SIDE - 74, -22];

/** Seven sit, and the rest perch on the back. */
export const couchSeat = (place: number): Point =>
  place < 7 ? [22 + place * 17, -15] : [47 + (place - 7) * 17, -31];

export const detectiveAt = (stepsLeft: number): Point => [
  (DOOR.x + 0.5) * SQUARE + stepsLeft * 10,
  SIDE + DRIVE / 2,
];

export const detectivePawn = (): Drawing => place('scale(.58)translate(-24-24)', cameo(LESTRADE));

export const portrait = (art: Drawing): Drawing =>
  at(
    MIDDLE,
    -23,
    inked(0.8, shape(box(-27, -22, 54, 44), BRASS), shape(box(-23, -19, 46, 38), '#4a1820')),
    line(box(-25, -20.5, 50, 41), WOOD, 1.5, '1 2'),
    place('scale(.9)translate(-24-24)', art),
  );

const onSquare = ({ x, y }: Square, ...parts: Drawing[]): Drawing =>
  at((x + 0.5) * SQUARE, (y + 0.5) * SQUARE, parts);

const tiles = (squares: Square[]): string =>
  squares.map(({ x, y }) => box(x * SQUARE, y * SQUARE, SQUARE, SQUARE)).join('');

const FLOOR = squaresMarked('.o12345D');
const DINING = tiles(squaresMarked('ct'));

/** Steps going down into the dark. */
const PASSAGE: Drawing = [
  shape('M-12 12V-2c0-15 24-15 24 0v14z', '#70a8b8'),
  shape('M-9 12V-2c0-11 18-11 18 0v14z', INK),
  line('M0 12V-4', '#b8d0d0', 14, '3 1 2 2 1.5 2 1 9'),
];

const SCONCE: Drawing = [wash(oval(0, 0, 9), '#ffd87030'), shape(oval(0, 0, 3.5), '#ffe9a0')];

const MOTOR_CAR: Drawing = [
  shape('M-17 5v-7h9l3-9h17l3 9 2 7z', '#34405c'),
  shape('M-5-2l2-7h6v7zM6-2v-7h4l2 7z', GLASS),
  mirrored(0, shape(oval(10, 6, 4.5), INK), wash(oval(10, 6, 2), CREAM)),
];

const backWall = (): Drawing => [
  wash(box(-3, -WALL, SIDE + 6, WALL), '#3c5c50'),
  line(`M0-23h${SIDE}`, '#fff1', WALL, '7 7'),
  line(`M-3-1h${SIDE + 6}`, WOOD, 3),
  at(
    73,
    -20,
    shape('M-62 0v-12q30-4 44-8 18-5 36 0 14 4 44 8V0z', OXBLOOD),
    line('M-52-8q52-12 104 0', BRASS, 2, '2 8'),
    [-60, -20, 20].map((x) => shape(box(x, 0, 40, 12), '#bc5850')),
    mirrored(0, shape('M-58 12V-2c0-10-16-8-12 2l3 12zM-66 12v7h5l2-4H0v-3z', OXBLOOD)),
  ),
  mirrored(MIDDLE, at(MIDDLE - 35, -28, SCONCE)),
  at(SIDE - 16, -17, plant),
];

const grounds = (): Drawing => [
  wash(box(-3, SIDE, SIDE + 6, DRIVE), '#5c8450'),
  line(`M${detectiveAt(0)}H${SIDE - 9}`, '#cdbb98', 22),
  line(`M${detectiveAt(0)}h131`, WOOD, 7, '2 8'),
  [16, 48, 80, 112, 144].map((x) => at(x, SIDE + DRIVE / 2, place('scale(.85)', plant))),
  at(SIDE - 17, SIDE + DRIVE / 2, MOTOR_CAR),
];

export const house = (): Drawing =>
  inked(
    0.8,
    drawn(
      `<radialGradient id="lamp" r=".75"><stop class="glow" offset=".3" /><stop class="gloom" offset="1" /></radialGradient>`,
    ),
    wash(box(...WHOLE), '#3a261c'),
    backWall(),
    grounds(),
    squaresMarked('#').map((square) =>
      onSquare(square, line(box(-10, -10, 20, 20), '#5a3c28', 1.5)),
    ),
    wash(tiles(squaresMarked('pskA')), '#a07c50'),
    [0, 1].map((shade) =>
      drawn(
        `<path class="tile tile-${shade}" d="${tiles(FLOOR.filter(({ x, y }) => (x + y) % 2 === shade))}" />`,
      ),
    ),
    line(DINING, BRASS, 3),
    wash(DINING, '#48647c'),
    furniture(),
    wash(box(...WHOLE), 'url(#lamp)'),
    squaresMarked('o').map((square) => onSquare(square, PASSAGE)),
    TRAPS.map((trap) =>
      onSquare(
        TRAP_SPACES[trap],
        shape(box(-14, -14, 28, 28), '#ffe8c8'),
        line(box(-13, -13, 26, 26), '#c82020', 3),
        place('scale(.48)translate(-24-24)', trapArt(trap)),
      ),
    ),
    onSquare(
      DOOR,
      shape(box(-13, -13, 26, 27), LEAF),
      shape('M-4-8h8v8h5L0 10-9 0h5z', CREAM),
      mirrored(0, shape(box(13, -4, 5, 19), BRASS), shape('M13 14l9 10 3-2-8-9z', OXBLOOD)),
    ),
  );

const PADLOCK: Drawing = [
  line('M-4-1v-4a4 4 0 0 1 8 0v4', INK, 4),
  line('M-4-1v-4a4 4 0 0 1 8 0v4', CREAM, 2),
  shape(box(-7, -2, 14, 11), BRASS),
  wash('M0 0a2 2 0 0 0-1 3.7V7h2V3.7A2 2 0 0 0 0 0z', INK),
];

/** Over each trap, while no move may end there. */
export const padlocks = (): Drawing =>
  inked(
    0.8,
    TRAPS.map((trap) =>
      onSquare(TRAP_SPACES[trap], wash(box(-14, -14, 28, 28), '#2b211880'), PADLOCK),
    ),
  );

export const houseStyles: CSSResult = css`
  .tile {
    fill: light-dark(${tinted('#f3e8cf')}, ${tinted('#8c7a60')});
    stroke: light-dark(${tinted('#cdbb98')}, ${tinted('#40342a')});
  }
  .tile-1 {
    fill: light-dark(${tinted('#e6d4ac')}, ${tinted('#7e6c52')});
  }
  .glow {
    stop-color: light-dark(#fff0, color-mix(in srgb, ${tinted('#703800')} 13%, transparent));
  }
  .gloom {
    stop-color: light-dark(
      color-mix(in srgb, ${tinted('#402010')} 16%, transparent),
      color-mix(in srgb, ${tinted('#140a00')} 50%, transparent)
    );
  }
`;
