import { cornerOf, ORIGIN, TILES, type Pose, type Tile } from '@deerstalker/core/moriarty';
import type { Point } from '../../table/glide.js';

/** The length of every edge, in the units of the drawing. */
export const EDGE = 48;

export function cornersAt(tile: Tile, pose: Pose = ORIGIN): Point[] {
  const { shape } = TILES[tile];
  return shape.corners.map((_, corner) => {
    const [a, b, c, d] = cornerOf(shape, pose, corner);
    return [((a + b * Math.sqrt(3)) * EDGE) / 2, ((c + d * Math.sqrt(3)) * EDGE) / 2];
  });
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** A tile's corners about its own middle, unturned, and drawn in by a share. */
export function outlineOf(tile: Tile, scale = 1): Point[] {
  const corners = cornersAt(tile);
  const [x, y] = middleOf(corners);
  return corners.map((corner) => [(corner[0] - x) * scale, (corner[1] - y) * scale]);
}

/** The same corners, with every edge moved in by one distance. */
export function insetOf(tile: Tile, depth: number): Point[] {
  const corners = outlineOf(tile);
  return corners.map(([x, y], index) => {
    const [fromX, fromY] = corners.at(index - 1) as Point;
    const [toX, toY] = corners[(index + 1) % corners.length] as Point;
    const [backX, backY, onX, onY] = [fromX - x, fromY - y, toX - x, toY - y];
    const share = (depth * EDGE) / Math.abs(backX * onY - backY * onX);
    return [x + (backX + onX) * share, y + (backY + onY) * share];
  });
}

/** A tile's corners on the wall, given where its middle is. */
export function cornersAround([x, y]: Point, tile: Tile, pose?: Pose): Point[] {
  const corners = cornersAt(tile, pose);
  const [dx, dy] = middleOf(corners);
  return corners.map((corner) => [x + corner[0] - dx, y + corner[1] - dy]);
}

export const pathThrough = (points: readonly Point[]): string =>
  `M${points.map((point) => point.map((part) => part.toFixed(1))).join('L')}`;

export const distance = ([x, y]: Point, [toX, toY]: Point): number =>
  Math.sqrt((toX - x) ** 2 + (toY - y) ** 2);

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    left,
    top,
    width: Math.max(...xs) + margin - left,
    height: Math.max(...ys) + margin - top,
  };
}

/** The corners of the square that holds a circle. */
export const reachOf = ([x, y]: Point, radius: number): Point[] => [
  [x - radius, y - radius],
  [x + radius, y + radius],
];
