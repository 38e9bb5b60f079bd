import { expect, test } from 'vitest';
import { Random } from '../../../engine/index.js';
import { DOORS, MAP, ROOMS, STARTS } from '../index.js';
import { canStep, endOf, placeAt, routesFor } from './movement.js';

const nameOf = (place) => (typeof place === 'string' ? place : `${place.x},${place.y}`);
const placeOf = (name) => {
  const [x, y] = name.split(',').map(Number);
  return name.includes(',') ? { x, y } : name;
};
const pawnsOn = (names) => Object.fromEntries(names.map((name, index) => [index, placeOf(name)]));
const reach = (from, roll, others = []) =>
  routesFor(pawnsOn([from, ...others]), placeOf(from), roll).map((route) => nameOf(endOf(route)));

/** Written out again, so that the brute-force walker shares only the map with the rules. */
const DOORSTEPS = {
  study: ['6,4'],
  hall: ['8,4', '11,7', '12,7'],
  lounge: ['17,6'],
  library: ['7,8', '3,11'],
  'dining-room': ['17,8', '15,12'],
  'billiard-room': ['1,11', '6,15'],
  conservatory: ['5,19'],
  ballroom: ['7,19', '9,16', '14,16', '16,19'],
  kitchen: ['19,17'],
};
const CORRIDOR = MAP.flatMap((row, y) =>
  [...row].flatMap((cell, x) => ('.123456'.includes(cell) ? `${x},${y}` : [])),
);

function nextTo(name) {
  if (DOORSTEPS[name]) return DOORSTEPS[name];
  const { x, y } = placeOf(name);
  const around = [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`];
  return [
    ...around.filter((square) => CORRIDOR.includes(square)),
    ...ROOMS.filter((room) => DOORSTEPS[room].includes(name)),
  ];
}

/** Every legal walk, found by growing them all a step at a time. */
function everyWalk(from, roll, others) {
  const intoRooms = [];
  let walks = [[from]];
  for (let step = 0; step < roll; step++) {
    const longer = walks.flatMap((walk) =>
      nextTo(walk.at(-1))
        .filter((next) => !walk.includes(next) && (DOORSTEPS[next] || !others.includes(next)))
        .map((next) => [...walk, next]),
    );
    intoRooms.push(...longer.filter((walk) => DOORSTEPS[walk.at(-1)]));
    const onFoot = longer.filter((walk) => !DOORSTEPS[walk.at(-1)]);
    if (!onFoot.length) break;
    walks = onFoot;
  }
  return [...intoRooms, ...walks.filter((walk) => walk.length > 1)];
}

test('from every place, with every roll and among other pawns, a brute-force walker agrees', () => {
  const random = Random.seeded('walker');
  for (const from of [...ROOMS, ...CORRIDOR]) {
    const near = [...new Set(everyWalk(from, 3, []).flat())].filter((name) => name !== from);
    for (const roll of [1, 2, 3, 4, 5, 6]) {
      for (const crowd of [0, 2, 5]) {
        const others = random.shuffle(near).slice(0, crowd);
        const walks = everyWalk(from, roll, others);
        const pawns = pawnsOn([from, ...others]);
        const routes = routesFor(pawns, placeOf(from), roll).map((route) =>
          route.map(placeAt).map(nameOf),
        );
        const ends = [...new Set(walks.map((walk) => walk.at(-1)))];
        expect(
          routes.map((route) => route.at(-1)).sort(),
          `${roll} from ${from} past ${others.join(' ')}`,
        ).toEqual(ends.sort());
        expect(walks.map(String)).toEqual(expect.arrayContaining(routes.map(String)));
        expect(canStep(pawns, placeOf(from))).toBe(walks.length > 0);
      }
    }
  }
});

test('the board is 24 by 25, and each small letter is behind one door', () => {
  expect(MAP.map((row) => row.length)).toEqual(Array(25).fill(24));
  expect(DOORS.map(({ inside }) => MAP[inside.y][inside.x]).sort()).toEqual(
    MAP.join('').match(/[a-z]/g).sort(),
  );
});

test('a door is entered from one corridor square only', () => {
  for (const room of ROOMS) {
    const doorsteps = CORRIDOR.filter((square) => reach(square, 1).includes(room));
    expect(doorsteps.sort()).toEqual(DOORSTEPS[room].toSorted());
  }
});

test('a pawn never moves diagonally', () => {
  expect(reach('7,5', 1)).toEqual(['7,4', '6,5', '8,5', '7,6']);
});

test('a pawn never steps on the same square twice', () => {
  expect(reach('7,5', 4)).not.toContain('7,5');
  expect(reach(nameOf(STARTS.scarlet), 3)).not.toContain('16,1');
});

test('a pawn never moves onto or through another', () => {
  expect(reach('7,0', 2, ['7,2'])).toEqual(['8,1']);
  expect(reach('7,0', 3, ['7,2'])).toEqual(['8,2']);
});

test("a pawn on a door's corridor square blocks that door, both ways", () => {
  expect(reach('17,7', 6, ['17,6'])).not.toContain('lounge');
  expect(reach('library', 1, ['7,8'])).toEqual(['3,11']);
});

test('stepping through a door costs one, both ways', () => {
  expect(reach('17,7', 1)).not.toContain('lounge');
  expect(reach('17,7', 2)).toContain('lounge');
  expect(reach('lounge', 1)).toEqual(['17,6']);
});

test('entering a room needs no exact count', () => {
  for (const roll of [1, 2, 3, 4, 5, 6]) expect(reach('17,6', roll)).toContain('lounge');
});

test('entering a room ends the move', () => {
  expect(reach('7,19', 2)).not.toContain('16,19');
});

test('a room holds any number of pawns', () => {
  expect(reach('17,6', 1, Array(5).fill('lounge'))).toContain('lounge');
});

test('a pawn may leave by any door', () => {
  expect(reach('ballroom', 1).sort()).toEqual(DOORSTEPS.ballroom.toSorted());
});

test('a pawn cannot leave a room and re-enter it in one move', () => {
  for (const roll of [2, 3, 6]) expect(reach('hall', roll)).not.toContain('hall');
});

test('the full roll is used where it can be', () => {
  expect(reach('7,0', 2)).toEqual(['8,1', '7,2']);
});

test('where the full roll cannot be used, the longest path is', () => {
  expect(reach('7,0', 6, ['7,2', '8,3'])).toEqual(['8,2']);
});
