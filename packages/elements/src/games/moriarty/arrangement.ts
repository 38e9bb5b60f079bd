import {
  groupOf,
  tilesIn,
  type MoriartyView,
  type Pose,
  type Tile,
} from '@deerstalker/core/moriarty';
import type { Point } from '../../table/glide.js';
import { cornersAt, EDGE, middleOf } from './outline.js';

/** Room around each group, for ghosts: the previews of where a tile would go. */
const MARGIN = 0.55 * EDGE;
const SMALLEST_VIEW = 6 * EDGE;

export interface Arrangement {
  /** The middle of a tile at a pose in the coordinates of the group that `beside` is in. */
  locate(tile: Tile, pose?: Pose, beside?: Tile): Point;
  onWall: Tile[];
  /** Crimes and orphans that are joined to nothing, with nobody on them. */
  inTray: Tile[];
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    left,
    top,
    width: Math.max(...xs) + margin - left,
    height: Math.max(...ys) + margin - top,
  };
}

/** The square view that shows all these points. */
export function viewOver(points: readonly Point[]): { middle: Point; size: number } {
  const { left, top, width, height } = boxAround(points, 0.35 * EDGE);
  return {
    middle: [left + width / 2, top + height / 2],
    size: Math.max(width, height, SMALLEST_VIEW),
  };
}

/** Moriarty's group in the middle, and each other group at the nearest free place round it. */
function layOut({ web, pieces }: MoriartyView): Arrangement {
  const offsets = new Map<Tile, Point>();
  const taken: Point[] = [];
  const isClear = (points: readonly Point[], [dx, dy]: Point): boolean =>
    points.every(([x, y]) =>
      taken.every(([tx, ty]) => (x + dx - tx) ** 2 + (y + dy - ty) ** 2 > (2 * MARGIN) ** 2),
    );

  [
    'moriarty' as const,
    ...pieces.map(({ tile }) => tile),
    ...tilesIn(web).filter((tile) => web[tile]?.links.length),
  ].forEach((first, order) => {
    if (offsets.has(first)) return;
    const group = groupOf(web, first);
    const points = group.flatMap((tile) => {
      const corners = cornersAt(tile, web[tile]);
      return [middleOf(corners), ...corners];
    });
    const [x, y] = middleOf(order ? points : cornersAt('moriarty'));
    let offset: Point = [-x, -y];
    // Along a spiral, from a bearing of the piece's own, so that a group tends to stay where it was.
    for (let step = 0; !isClear(points, offset); step++) {
      const angle = ((order - 0.5) / pieces.length + (step % 8) / 8) * 2 * Math.PI;
      const radius = EDGE * (2.9 + 0.6 * Math.floor(step / 8));
      offset = [radius * Math.cos(angle) - x, radius * Math.sin(angle) - y];
    }
    for (const tile of group) offsets.set(tile, offset);
    taken.push(...points.map(([px, py]): Point => [px + offset[0], py + offset[1]]));
  });

  return {
    locate(tile, pose = web[tile], beside = tile) {
      const [x, y] = middleOf(cornersAt(tile, pose));
      const [dx, dy] = offsets.get(beside) ?? [0, 0];
      return [x + dx, y + dy];
    },
    onWall: [...offsets.keys()],
    inTray: tilesIn(web).filter((tile) => !offsets.has(tile)),
  };
}

const arranged = new WeakMap<MoriartyView, Arrangement>();

/** Worked out once for each view, as the wall and the tray both ask. */
export function arrange(view: MoriartyView): Arrangement {
  const arrangement = arranged.get(view) ?? layOut(view);
  arranged.set(view, arrangement);
  return arrangement;
}
