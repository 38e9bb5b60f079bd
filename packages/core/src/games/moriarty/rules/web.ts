import { ORIGIN, sharedEdge, type Pose } from './geometry.js';
import { bordersMatch, isEvidence, TILES, type Tile } from './tiles.js';

/** A pose means something only among tiles that are connected: each group has its own coordinates. */
export interface Laid extends Pose {
  readonly links: readonly Tile[];
}

/** The tiles on the table. */
export type Web = Readonly<Partial<Record<Tile, Laid>>>;

export const LOOSE: Laid = { ...ORIGIN, links: [] };

export function tilesIn(web: Web): Tile[] {
  return Object.keys(web) as Tile[];
}

export function linksOf(web: Web, tile: Tile): readonly Tile[] {
  return web[tile]?.links ?? [];
}

/** Each tile that can be reached, nearest first, with the tile before it. */
export function explore(
  web: Web,
  start: Tile,
  passable: (tile: Tile) => boolean = () => true,
): Map<Tile, Tile | null> {
  const before = new Map<Tile, Tile | null>([[start, null]]);
  for (const tile of before.keys()) {
    if (tile !== start && !passable(tile)) continue;
    for (const next of linksOf(web, tile)) if (!before.has(next)) before.set(next, tile);
  }
  return before;
}

export function groupOf(web: Web, tile: Tile): Tile[] {
  return [...explore(web, tile).keys()];
}

/** From a tile that `explore` reached, back to where it started. */
export function pathBack(before: Map<Tile, Tile | null>, from: Tile): Tile[] {
  const path: Tile[] = [];
  for (let tile: Tile | null | undefined = from; tile; tile = before.get(tile)) path.push(tile);
  return path;
}

export function crimesIn(web: Web): Tile[] {
  return tilesIn(web).filter((tile) => TILES[tile].kind === 'crime');
}

export function unsolvedIn(web: Web): Tile[] {
  const reached = explore(web, 'moriarty', isEvidence);
  return crimesIn(web).filter((crime) => !reached.has(crime));
}

/** For each solved Crime, a shortest path from it to Moriarty. The borders put two Evidence tiles in it. */
export function solvedPathsIn(web: Web): Tile[][] {
  const reached = explore(web, 'moriarty', isEvidence);
  return crimesIn(web).flatMap((crime) => (reached.has(crime) ? [pathBack(reached, crime)] : []));
}

export function isOrphan(web: Web, tile: Tile): boolean {
  return isEvidence(tile) && web[tile]?.links.length === 0;
}

/** Leaves the tile on the table, connected to nothing. */
export function detach(web: Web, tile: Tile): Web {
  const next = { ...web, [tile]: LOOSE };
  for (const other of linksOf(web, tile)) {
    const laid = web[other] as Laid;
    next[other] = { ...laid, links: laid.links.filter((link) => link !== tile) };
  }
  return next;
}

export function without(web: Web, tile: Tile): Web {
  return Object.fromEntries(Object.entries(detach(web, tile)).filter(([each]) => each !== tile));
}

/** Puts tiles at new poses beside a group, and connects every edge that then touches and matches. */
export function join(
  web: Web,
  moved: readonly (readonly [Tile, Pose])[],
  staying: readonly Tile[],
): Web {
  const next = { ...web };
  for (const [tile, pose] of moved) {
    const links = [...linksOf(web, tile)];
    for (const other of staying) {
      const laid = next[other] as Laid;
      const edges = sharedEdge(TILES[tile].shape, pose, TILES[other].shape, laid);
      if (!edges || !bordersMatch(tile, edges[0], other, edges[1])) continue;
      links.push(other);
      next[other] = { ...laid, links: [...laid.links, tile] };
    }
    next[tile] = { at: pose.at, turn: pose.turn, links };
  }
  return next;
}
