import { ROOMS, roomAt, type Room } from '@deerstalker/core/clue';

export const SQUARE = 20;
export const MANSION_BOX = '-6 -6 492 512';

type Point = [number, number];

/** The outline of one block of squares, traced clockwise from its top left corner. */
function outline(covers: (x: number, y: number) => boolean): string {
  let first = 0;
  while (!covers(first % 24, Math.floor(first / 24))) first++;
  let [x, y, dx, dy] = [first % 24, Math.floor(first / 24), 1, 0];
  let path = '';
  const isAhead = (side: number): boolean =>
    covers(x + (dx - side * dy - 1) / 2, y + (dy + side * dx - 1) / 2);
  do {
    path += ` ${x * SQUARE} ${y * SQUARE}`;
    x += dx;
    y += dy;
    if (!isAhead(1)) [dx, dy] = [-dy, dx];
    else if (isAhead(-1)) [dx, dy] = [dy, -dx];
  } while (x !== first % 24 || y !== Math.floor(first / 24));
  return `M${path}z`;
}

export const roomOutline = (room: Room): string => outline((x, y) => roomAt(x, y) === room);

const LABELS: Record<Room, Point> = {
  study: [70, 42],
  hall: [240, 66],
  lounge: [410, 62],
  library: [70, 170],
  'dining-room': [400, 240],
  'billiard-room': [60, 288],
  conservatory: [60, 428],
  ballroom: [240, 400],
  kitchen: [420, 420],
};

const NARROW_ROOMS: Room[] = ['hall', 'billiard-room', 'conservatory', 'kitchen'];

/** Six places in a row, from the middle outward; a narrow room puts the sixth in a second row. */
function row(room: Room, side: number): Point[] {
  const [x, y] = LABELS[room];
  const narrow = NARROW_ROOMS.includes(room);
  return [0, 22, -22, 44, -44, 66].map((offset, index) =>
    narrow && index === 5
      ? [x + 11, y + side * 39]
      : [x + offset - (narrow ? 0 : 11), y + side * 21],
  );
}

export const ROOM_LAYOUT = Object.fromEntries(
  ROOMS.map((room) => [room, { label: LABELS[room], pawns: row(room, 1), weapons: row(room, -1) }]),
) as Record<Room, { label: Point; pawns: Point[]; weapons: Point[] }>;
