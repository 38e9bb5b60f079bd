import { overlaps, poseAgainst } from '../rules/geometry.js';
import { isCrimeBorder, SHAPES, TILES, tilesOf, type Tile } from '../rules/tiles.js';
import { linksOf, type Laid, type Web } from '../rules/web.js';

const CRIMES = tilesOf('crime');

export const isCrime = (tile: Tile): boolean => TILES[tile].kind === 'crime';

const CRIME_BORDERS = new Map(
  Object.entries(TILES).map(([tile, { borders }]) => [
    tile,
    [...borders].filter(isCrimeBorder).join(''),
  ]),
);

/** The crime borders of a piece of Evidence that no Crime has taken. */
export function freeCrimeBorders(web: Web, tile: Tile): string {
  let free = CRIME_BORDERS.get(tile) as string;
  // A tile's crime borders are all alike.
  if (free) for (const link of linksOf(web, tile)) if (isCrime(link)) free = free.slice(1);
  return free;
}

/** One border for each Crime that is connected to nothing. */
export function looseCrimeBorders(web: Web): string {
  let borders = '';
  for (const crime of CRIMES)
    if (web[crime]?.links.length === 0) borders += TILES[crime].borders.charAt(0);
  return borders;
}

/** The crime borders of a tile that have room for a Crime. */
export function openings(web: Web, tile: Tile, group: readonly Tile[]): string {
  const { borders, shape } = TILES[tile];
  const free = freeCrimeBorders(web, tile);
  let open = '';
  for (let onto = 0; free && onto < borders.length; onto++) {
    if (!free.includes(borders.charAt(onto))) continue;
    const fits = (edge: number): boolean => {
      const pose = poseAgainst(SHAPES.crime, edge, shape, web[tile] as Laid, onto);
      return !group.some(
        (each) =>
          each !== tile && overlaps(SHAPES.crime, pose, TILES[each].shape, web[each] as Laid),
      );
    };
    if (fits(0) || fits(1)) open += borders.charAt(onto);
  }
  return open;
}
