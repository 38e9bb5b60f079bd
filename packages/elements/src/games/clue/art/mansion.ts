import {
  DOORS,
  ROOMS,
  STARTS,
  SUSPECTS,
  isCorridor,
  type Room,
  type Square,
  type Suspect,
} from '@deerstalker/core/clue';
import { css, type CSSResult } from 'lit';
import {
  BRASS,
  CREAM,
  GLASS,
  INK,
  OXBLOOD,
  box,
  inked,
  line,
  mirrored,
  oval,
  shape,
  wash,
  type Drawing,
  drawn,
} from '../../../base/art/engraving.js';
import { SQUARE, roomOutline } from './floor-plan.js';
import { FURNITURE, at } from './furniture.js';
import { ROOM_COLOURS } from '../../../clue-shared/art/rooms.js';
import { tinted } from '../../../base/tint.js';

export { MANSION_BOX, ROOM_LAYOUT, SQUARE, roomOutline } from './floor-plan.js';

const FLOORINGS = {
  boards: 'M0 0h20v1H0zM0 5h20v1H0zM0 10h20v1H0zM0 15h20v1H0zM4 0h1v5H4zM14 10h1v5h-1z',
  tiles: 'M0 0h10v20h10V10H0z',
  marble: 'M10 0l10 10-10 10L0 10z',
  parquet: 'M0 0l10 10L20 0v5L10 15 0 5z',
};

const FLOORS: Partial<Record<Room, keyof typeof FLOORINGS>> = {
  hall: 'marble',
  conservatory: 'marble',
  kitchen: 'tiles',
  ballroom: 'parquet',
  'dining-room': 'parquet',
};

const onSquare = ({ x, y }: Square, turn: number, ...parts: Drawing[]): Drawing =>
  at((x + 0.5) * SQUARE, (y + 0.5) * SQUARE, turn, parts);

function corridor(): Drawing {
  const tiles = ['', ''];
  for (let y = 0; y < 25; y++)
    for (let x = 0; x < 24; x++)
      if (isCorridor(x, y)) tiles[(x + y) % 2] += box(x * SQUARE, y * SQUARE, SQUARE, SQUARE);
  return tiles.map((d, shade) => drawn(`<path class="m-tile m-tile-${shade}" d="${d}" />`));
}

/** An opening in the wall, with an arrow on the one square that enters it. */
const doors = (): Drawing =>
  DOORS.map(({ outside, inside }) =>
    onSquare(
      outside,
      inside.x === outside.x ? (inside.y - outside.y + 1) * 90 : (inside.x - outside.x) * 90,
      drawn(
        `<path class="m-tile" d="M-8-7v-7q8-7 16 0v7" /><path class="m-arrow" d="M0-12l5 7H2v5h-4v-5h-3z" />`,
      ),
      mirrored(0, shape(box(8, -13, 3, 6), BRASS)),
    ),
  );

/** Steps going down into the dark; the two ends of a passage bear the same badge. */
const passage = (x: number, y: number, badge: Drawing): Drawing =>
  at(
    x,
    y,
    0,
    shape(box(-11, -11, 22, 22), INK),
    line('M0 10V-10', '#a89878', 19, '4 1 3 2 2 2 1 3 1 9'),
    badge,
  );

const DIAMOND = shape('M0-7l6 7-6 7-6-7z', BRASS);
const RING = [shape(oval(0, 0, 6), GLASS), shape(oval(0, 0, 2), INK)];

const STAIRCASE: Drawing = [
  shape(box(184, 164, 92, 132), '#6a4428'),
  wash(box(206, 164, 48, 132), '#7a1f24'),
  line('M230 164v132', '#0005', 92, '3 8'),
  mirrored(
    230,
    line('M206 165v130', BRASS, 1),
    line('M188 168v124', INK, 4),
    shape(oval(188, 168, 4) + oval(188, 292, 4), BRASS),
  ),
  at(
    230,
    230,
    -8,
    wash(box(-32, -19, 68, 46), '#0006'),
    shape(box(-34, -23, 68, 46) + 'M-34 23L0-4l34 27', '#ead8b0'),
    shape('M-34-23h68L0 6z', CREAM),
    shape(oval(0, 4, 8), OXBLOOD),
    line(oval(0, 4, 5), BRASS, 1),
  ),
];

const WINDOWS =
  'M40-2h70M205-2h70M-2 135v70M-2 255v70M482 25v70M482 215v70M-2 405v70M25 482h70M205 482h70M385 482h70';

export function mansion(colourOf: (suspect: Suspect) => string): Drawing {
  const walls = ROOMS.map(roomOutline);
  return inked(
    0.8,
    Object.entries(FLOORINGS).map(([name, d]) =>
      drawn(
        `<pattern id="m-${name}" width="20" height="20" patternUnits="userSpaceOnUse">${wash(d, '#4020101c').markup}</pattern>`,
      ),
    ),
    drawn(
      `<radialGradient id="m-lamp" r=".7"><stop class="m-glow" offset=".3" /><stop stop-color="currentColor" class="m-gloom" offset="1" /></radialGradient>`,
    ),
    drawn(`<path class="m-wall m-masonry" d="${box(-4, -4, 488, 508)}" />`),
    corridor(),
    ROOMS.map((room) => [
      wash(roomOutline(room), ROOM_COLOURS[room]),
      wash(roomOutline(room), `url(#m-${FLOORS[room] ?? 'boards'})`),
    ]),
    FURNITURE,
    walls.map((d) => [wash(d, 'url(#m-lamp)'), drawn(`<path class="m-wall" d="${d}" />`)]),
    line(WINDOWS, GLASS, 2, '18 8'),
    line(box(-5, -5, 490, 510), '#8a6519', 1),
    STAIRCASE,
    doors(),
    passage(15, 15, DIAMOND),
    passage(465, 465, DIAMOND),
    passage(465, 15, RING),
    passage(15, 465, RING),
    SUSPECTS.map((suspect) =>
      onSquare(
        STARTS[suspect],
        0,
        shape(box(-9, -9, 18, 18), colourOf(suspect)),
        shape(oval(0, 0, 5), '#fff6'),
      ),
    ),
  );
}

export const mansionStyles: CSSResult = css`
  .m-tile {
    fill: light-dark(${tinted('#f3e8cf')}, ${tinted('#54473a')});
    stroke: light-dark(${tinted('#cdbb98')}, var(--_card-ink));
  }
  .m-tile-1 {
    fill: light-dark(${tinted('#ebdec0')}, ${tinted('#4c4034')});
  }
  .m-wall {
    fill: none;
    stroke: light-dark(${tinted('#3a281e')}, ${tinted('#17100a')});
    stroke-width: 4;
  }
  .m-masonry {
    fill: light-dark(${tinted('#3a281e')}, ${tinted('#17100a')});
  }
  .m-arrow {
    fill: light-dark(${tinted('#8a6519')}, ${tinted('#d9b35c')});
    stroke: none;
  }
  .m-glow {
    stop-color: light-dark(#fff0, color-mix(in srgb, ${tinted('#502800')} 25%, transparent));
  }
  .m-gloom {
    stop-color: light-dark(
      color-mix(in srgb, ${tinted('#402010')} 19%, transparent),
      color-mix(in srgb, ${tinted('#140a00')} 63%, transparent)
    );
  }
`;
