/**
 * A point reached by unit steps at multiples of 30°, exactly: `[a, b, c, d]` is at
 * x = (a + b√3) / 2, y = (c + d√3) / 2. Fit and touch are decided in whole numbers.
 */
export type Point = readonly [number, number, number, number];

/** Where a shape's first corner is, and how far it is turned, in twelfths of a circle. */
export interface Pose {
  readonly at: Point;
  readonly turn: number;
}

/** `a + b√3`. */
type Surd = readonly [number, number];

type RoughPoint = readonly [x: number, y: number];

export interface Shape {
  /** The direction of each edge, anticlockwise. Edge `n` starts at corner `n`. */
  readonly directions: readonly number[];
  readonly corners: readonly Point[];
  /** How far it reaches in each of the twelve directions. */
  readonly reach: readonly Surd[];
  /** Its corners after each of the twelve turns. */
  readonly turned: readonly (readonly Point[])[];
  /** A circle round it, roughly, in two-hundredths of an edge: its centre after each turn, and radius. */
  readonly centres: readonly RoughPoint[];
  readonly radius: number;
}

export const ORIGIN: Pose = { at: [0, 0, 0, 0], turn: 0 };

const twelfths = (turn: number): number => (turn + 24) % 12;

export function plus(one: Point, other: Point, sign = 1): Point {
  return [
    one[0] + sign * other[0],
    one[1] + sign * other[1],
    one[2] + sign * other[2],
    one[3] + sign * other[3],
  ];
}

const UNITS: Point[] = [[2, 0, 0, 0]];
while (UNITS.length < 12) {
  const [a, b, c, d] = UNITS.at(-1) as Point;
  UNITS.push([(3 * b - c) / 2, (a - d) / 2, (a + 3 * d) / 2, (b + c) / 2]);
}

function rotate(point: Point, turn: number): Point {
  const x = along(point, twelfths(-turn));
  const y = along(point, twelfths(3 - turn));
  return [x[0] / 2, x[1] / 2, y[0] / 2, y[1] / 2];
}

/** Four times a point's distance in a direction: the dot product with that direction's unit step. */
function along(point: Point, direction: number): Surd {
  // Indexed, since destructuring is slow and a search spends much of its time here.
  const unit = UNITS[direction] as Point;
  return [
    point[0] * unit[0] + 3 * point[1] * unit[1] + point[2] * unit[2] + 3 * point[3] * unit[3],
    point[0] * unit[1] + point[1] * unit[0] + point[2] * unit[3] + point[3] * unit[2],
  ];
}

function isNegative(whole: number, roots: number): boolean {
  return whole * Math.abs(whole) + 3 * roots * Math.abs(roots) < 0;
}

const roughX = (point: Point): number => 100 * point[0] + 173 * point[1];
const roughY = (point: Point): number => 100 * point[2] + 173 * point[3];
/** More than the error of `roughX` and `roughY` between any two tiles on a table. */
const SLACK = 15;

export function shapeOf(...directions: number[]): Shape {
  let corner = ORIGIN.at;
  const corners = directions.map((direction) => {
    const start = corner;
    corner = plus(corner, UNITS[direction] as Point);
    return start;
  });
  const reach = UNITS.map((_, direction) =>
    corners
      .map((each) => along(each, direction))
      .reduce((most, next) => (isNegative(most[0] - next[0], most[1] - next[1]) ? next : most)),
  );
  const turned = UNITS.map((_, turn) => corners.map((each) => rotate(each, turn)));
  const centres = turned.map((points): RoughPoint => {
    const sum = points.reduce((one, other) => plus(one, other));
    return [Math.round(roughX(sum) / points.length), Math.round(roughY(sum) / points.length)];
  });
  const [x, y] = centres[0] as RoughPoint;
  const farthest = Math.sqrt(
    Math.max(...corners.map((each) => (roughX(each) - x) ** 2 + (roughY(each) - y) ** 2)),
  );
  return { directions, corners, reach, turned, centres, radius: Math.round(farthest) + SLACK };
}

export function cornerOf({ turned }: Shape, { at, turn }: Pose, corner: number): Point {
  const corners = turned[turn] as Point[];
  return plus(at, corners[corner % corners.length] as Point);
}

function directionOf({ directions }: Shape, { turn }: Pose, edge: number): number {
  return twelfths((directions[edge] as number) + turn);
}

/** Whether two shapes are near enough to be worth an exact test. */
function areNear(one: Shape, here: Pose, other: Shape, there: Pose): boolean {
  const mine = one.centres[here.turn] as RoughPoint;
  const theirs = other.centres[there.turn] as RoughPoint;
  const x = roughX(here.at) + mine[0] - roughX(there.at) - theirs[0];
  const y = roughY(here.at) + mine[1] - roughY(there.at) - theirs[1];
  const apart = one.radius + other.radius;
  return x * x + y * y < apart * apart;
}

/** Convex shapes overlap unless some edge's direction parts them. Touching is no overlap. */
export function overlaps(one: Shape, here: Pose, other: Shape, there: Pose): boolean {
  if (!areNear(one, here, other, there)) return false;
  const between = plus(there.at, here.at, -1);
  // A direction and its opposite are tried together.
  for (let direction = 0; direction < 6; direction++) {
    const gap = along(between, direction);
    const mine = (direction + 12 - here.turn) % 12;
    const theirs = (direction + 12 - there.turn) % 12;
    let out = one.reach[mine] as Surd;
    let back = other.reach[(theirs + 6) % 12] as Surd;
    if (!isNegative(gap[0] - out[0] - back[0], gap[1] - out[1] - back[1])) return false;
    out = one.reach[(mine + 6) % 12] as Surd;
    back = other.reach[theirs] as Surd;
    if (!isNegative(-gap[0] - out[0] - back[0], -gap[1] - out[1] - back[1])) return false;
  }
  return true;
}

/** The pose that lays a shape's edge along an edge of a shape that stays. */
export function poseAgainst(
  shape: Shape,
  edge: number,
  base: Shape,
  pose: Pose,
  onto: number,
): Pose {
  const turn = twelfths(directionOf(base, pose, onto) + 6 - (shape.directions[edge] as number));
  return {
    at: plus(cornerOf(base, pose, onto + 1), shape.turned[turn]?.[edge] as Point, -1),
    turn,
  };
}

export function samePose(one: Pose, other: Pose): boolean {
  return one.turn === other.turn && one.at.every((part, index) => part === other.at[index]);
}

/** The edge of each that lies along the other, if they share one. */
export function sharedEdge(
  one: Shape,
  here: Pose,
  other: Shape,
  there: Pose,
): [number, number] | undefined {
  if (!areNear(one, here, other, there)) return undefined;
  for (let mine = 0; mine < one.corners.length; mine++) {
    const theirs = other.directions.indexOf(
      twelfths(directionOf(one, here, mine) + 6 - there.turn),
    );
    if (theirs >= 0 && samePose(there, poseAgainst(other, theirs, one, here, mine)))
      return [mine, theirs];
  }
  return undefined;
}

/** Where something goes when what it is fixed to moves from one pose to another. */
export function carried(pose: Pose, from: Pose, to: Pose): Pose {
  const turn = to.turn - from.turn;
  return {
    at: plus(to.at, rotate(plus(pose.at, from.at, -1), turn)),
    turn: twelfths(pose.turn + turn),
  };
}
