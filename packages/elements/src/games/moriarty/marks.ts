import {
  isProtected,
  solvedPathsIn,
  TILES,
  unsolvedIn,
  type Tile,
} from '@deerstalker/core/moriarty';
import { nothing, svg } from 'lit';
import type { Point } from '../../table/glide.js';
import type { Arrangement } from './arrangement.js';
import { isHexagon, pathThrough } from './outline.js';
import type { MoriartyScene } from './scene.js';
import { drawName, EVERY_TILE } from './tile.js';

const SHIELD = svg`<path class="shield" d="M0-7l6 3q0 8-6 12-6-4-6-12z" />`;
const WEAK = svg`<g class="weak"><circle r="6" /><path d="M0-4v5m0 1.4v2" /></g>`;
const OPEN = svg`<g class="open"><circle r="6" /><path d="M-2.2-1.500c0-3.5 7-2 2.2 1.500v1.300m0 1.200v1.5" /></g>`;

/** Pinned above each picture, and cased in white so that it is not taken for a border. */
export function threads({ view }: MoriartyScene, { locate }: Arrangement): unknown {
  const pinOf = (tile: Tile): Point => {
    const [x, y] = locate(tile);
    return [x, y - (TILES[tile].borders.length > 4 ? 27 : 14)];
  };
  const paths = solvedPathsIn(view.web);
  const strands = (name: string): unknown =>
    paths.map(
      (path) => svg`<path class=${name} pathLength="1" d=${pathThrough(path.map(pinOf))} />`,
    );
  const pins = [...new Set(paths.flat())]
    .map(pinOf)
    .map(([x, y]) => svg`<circle class="pin" cx=${x} cy=${y} r="3" />`);
  return [strands('casing'), strands('thread'), pins];
}

/** Names and badges, in a layer of their own so that no neighbour or thread hides them. */
export function marks(
  { view, t }: MoriartyScene,
  { onWall, locate }: Arrangement,
  weak: readonly Tile[],
): unknown {
  const unsolved = unsolvedIn(view.web);
  const badgeOf = (tile: Tile): unknown => {
    if (unsolved.includes(tile)) return OPEN;
    if (weak.includes(tile)) return WEAK;
    return tile !== 'moriarty' && isProtected(view, tile) ? SHIELD : nothing;
  };
  return EVERY_TILE.map((tile) =>
    onWall.includes(tile)
      ? svg`<g class="turned" data-marks=${tile} transform="translate(${locate(tile).join()})">
        ${drawName(tile, t(tile))}<g transform="translate(${isHexagon(tile) ? '21 -18' : '13 -11'})">${badgeOf(tile)}</g>
      </g>`
      : nothing,
  );
}
