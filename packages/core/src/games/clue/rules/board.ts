import { ROOMS, SUSPECTS, type Room, type Suspect } from './cards.js';

export interface Square {
  x: number;
  y: number;
}

/** Where a pawn stands: anywhere in a room, or on one corridor square. */
export type Place = Room | Square;

/** `.` is corridor, `#` wall, a digit a start, and a small letter the room's cell behind a door. */
export const MAP: readonly string[] = [
  'SSSSSS#.#HHHHHH#1#OOOOOO',
  'SSSSSSS..HHHHHH..OOOOOOO',
  'SSSSSSS..HHHHHH..OOOOOOO',
  'SSSSSSs..HHHHHH..OOOOOOO',
  '#........hHHHHH..OOOOOOO',
  '6........HHHHHH..oOOOOOO',
  '#LLLLL...HHhhHH........#',
  'LLLLLLL................2',
  'LLLLLLl..#####.........#',
  'LLLLLLL..#####..DdDDDDDD',
  '#LLlLL...#####..DDDDDDDD',
  '#........#####..DDDDDDDD',
  'IiIIII...#####..dDDDDDDD',
  'IIIIII...#####..DDDDDDDD',
  'IIIIII...#####..DDDDDDDD',
  'IIIIIi.............DDDDD',
  'IIIIII.................#',
  '#.......BbBBBBbB........',
  '5.......BBBBBBBB..KkKKK#',
  '#CCCc...bBBBBBBb..KKKKKK',
  'CCCCCC..BBBBBBBB..KKKKKK',
  'CCCCCC..BBBBBBBB..KKKKKK',
  'CCCCCC..BBBBBBBB..KKKKKK',
  'CCCCCC#...BBBB...#KKKKKK',
  '#########4####3#########',
];

/** The map's letters, in the order of `ROOMS`. */
const ROOM_LETTERS = 'SHOLDICBK';

export interface Door {
  room: Room;
  /** The one corridor square from which the door is entered. */
  outside: Square;
  inside: Square;
}

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

function door(x: number, y: number, stepping: keyof typeof STEPS): Door {
  const [dx, dy] = STEPS[stepping];
  return {
    room: roomAt(x + dx, y + dy) as Room,
    outside: { x, y },
    inside: { x: x + dx, y: y + dy },
  };
}

export const DOORS: readonly Door[] = [
  door(6, 4, 'north'),
  door(8, 4, 'east'),
  door(11, 7, 'north'),
  door(12, 7, 'north'),
  door(17, 6, 'north'),
  door(7, 8, 'west'),
  door(3, 11, 'north'),
  door(17, 8, 'south'),
  door(15, 12, 'east'),
  door(1, 11, 'south'),
  door(6, 15, 'west'),
  door(5, 19, 'west'),
  door(7, 19, 'east'),
  door(9, 16, 'south'),
  door(14, 16, 'south'),
  door(16, 19, 'west'),
  door(19, 17, 'south'),
];

export const PASSAGES: Partial<Record<Room, Room>> = {
  study: 'kitchen',
  kitchen: 'study',
  lounge: 'conservatory',
  conservatory: 'lounge',
};

export const STARTS = Object.fromEntries(
  SUSPECTS.map((suspect, index) => {
    const y = MAP.findIndex((row) => row.includes(`${index + 1}`));
    return [suspect, { x: MAP[y]?.indexOf(`${index + 1}`), y }];
  }),
) as Record<Suspect, Square>;

export function roomAt(x: number, y: number): Room | undefined {
  return ROOMS[ROOM_LETTERS.indexOf((MAP[y]?.[x] ?? '#').toUpperCase())];
}

export function isCorridor(x: number, y: number): boolean {
  return /[.\d]/.test(MAP[y]?.[x] ?? '#');
}

export function isRoom(place: Place | null): place is Room {
  return typeof place === 'string';
}
