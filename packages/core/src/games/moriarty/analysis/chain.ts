import { best } from '../../../engine/index.js';
import { afterAttaching, attachmentsOf } from '../rules/attaching.js';
import type { BoardState } from '../rules/board-state.js';
import { TILES, type Tile } from '../rules/tiles.js';
import { LOOSE, type Laid, type Web } from '../rules/web.js';

/** The square of the distance from the group's origin to the middle of a tile, roughly. */
function reachOf(web: Web, tile: Tile): number {
  const { at, turn } = web[tile] as Laid;
  const [x = 0, y = 0] = TILES[tile].shape.centres[turn] ?? [];
  return (100 * at[0] + 173 * at[1] + x) ** 2 + (100 * at[2] + 173 * at[3] + y) ** 2;
}

/** An example web: each tile attached to the one before it, as straight as the rules allow. */
export function chainOf(tiles: readonly Tile[]): Web {
  const loose: Web = Object.fromEntries(tiles.map((tile) => [tile, LOOSE]));
  return tiles.slice(1).reduce((web, tile, index) => {
    const base = tiles[index] as Tile;
    const board: BoardState = {
      web,
      pieces: [{ character: 'holmes', tile: base, kidnapped: false, guarding: [] }],
      turn: 0,
      power: null,
      movesLeft: 0,
    };
    const webs = attachmentsOf(board, tile).map((way) => afterAttaching(board, way));
    const [straightest] = best(webs, (each) => reachOf(each, tile));
    if (!straightest) throw new RangeError(`${tile} cannot be attached to ${base}`);
    return straightest;
  }, loose);
}
