import { cornerOf, ORIGIN, TILES, type Pose, type Tile } from '@deerstalker/core/moriarty';
import type { Point } from '../../table/glide.js';

/** The length of every edge, in the units of the drawing. */
export const EDGE = 48;

export const isHexagon = (tile: Tile): boolean => TILES[tile].borders.length === 6;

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

/** A tile's corners on the wall, given where its middle is. */
export function cornersAround([x, y]: Point, tile: Tile, pose?: Pose): Point[] {
  const corners = cornersAt(tile, pose);
  const [dx, dy] = middleOf(corners);
  return corners.map((corner) => [x + corner[0] - dx, y + corner[1] - dy]);
}

export const pathThrough = (points: readonly Point[]): string =>
  `M${points.map((point) => point.map((part) => part.toFixed(1))).join('L')}`;
