import { TILES, type Tile } from '@deerstalker/core/moriarty';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Point } from '../table/glide.js';
import { tileArt } from './art/tiles.js';
import { outlineOf, pathThrough } from './outline.js';

export const EVERY_TILE = Object.keys(TILES) as Tile[];

/** For each kind: how far its borders are drawn in, the size of its picture, and of its whole. */
const LOOKS = {
  moriarty: [0.92, 56, 100],
  location: [0.92, 50, 100],
  witness: [0.87, 36, 84],
  clue: [0.86, 25, 54],
  informant: [0.78, 18, 60],
  crime: [0.88, 26, 62],
} as const;

/** The card itself, with a band along each edge whose pattern differs in drawing as well as colour. */
function blank(tile: Tile): SVGTemplateResult {
  const { kind, borders } = TILES[tile];
  const inner = outlineOf(tile, LOOKS[kind][0]);
  const bands = [...borders].map((border, edge) => {
    const d = pathThrough([inner[edge] as Point, inner[(edge + 1) % inner.length] as Point]);
    const name = border === '*' ? 'any' : border;
    return svg`<path class="band band-${name}" d=${d} /><path class="pattern pattern-${name}" pathLength="30" d=${d} />`;
  });
  return svg`<path class="blank ${kind}" d="${pathThrough(outlineOf(tile))}z" />${bands}`;
}

/** Centred on 0, 0. The card is turned; its picture stays upright. */
export function drawTile(tile: Tile, turn = 0): SVGTemplateResult {
  const { kind } = TILES[tile];
  const size = LOOKS[kind][1];
  return svg`<g class="turned" transform="rotate(${turn * 30})">${guard([tile], () => blank(tile))}</g>
    <g transform="translate(${-size / 2} ${-size / 2 - (kind === 'informant' ? 0 : 3)})scale(${size / 48})">${guard([tile], () => tileArt(tile))}</g>`;
}

/** Goes under the picture. An Informant has no room for a name, and needs none. */
export function drawName(tile: Tile, name: string): SVGTemplateResult {
  const { kind } = TILES[tile];
  return svg`<text class="label" y=${LOOKS[kind][1] / 2 + 1}>${kind === 'informant' ? '' : name}</text>`;
}

/** Turned so, a rhombus lies along the diagonal of its box, where it has most room. */
const DIAGONAL = 0.5;

/** One tile as a picture of its own. */
export function tilePicture(tile: Tile): TemplateResult {
  const size = LOOKS[TILES[tile].kind][2];
  return html`<svg
    class="tile-picture"
    viewBox="${-size / 2} ${-size / 2} ${size} ${size}"
    aria-hidden="true"
  >
    ${drawTile(tile, TILES[tile].kind === 'crime' ? DIAGONAL : 0)}
  </svg>`;
}
