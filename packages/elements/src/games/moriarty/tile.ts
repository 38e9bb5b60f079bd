import { TILES, tilesOf, type Stack, type Tile } from '@deerstalker/core/moriarty';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Point } from '../../table/glide.js';
import { tileArt } from './art/tiles.js';
import { outlineOf, pathThrough } from './outline.js';

export const EVERY_TILE = Object.keys(TILES) as Tile[];

/** For each kind: how far its borders are drawn in, the size of its picture, and of its whole. */
const LOOKS = {
  moriarty: [0.925, 56, 100],
  location: [0.925, 50, 100],
  witness: [0.89, 36, 94],
  clue: [0.88, 25, 54],
  informant: [0.82, 18, 60],
  crime: [0.86, 26, 62],
} as const;

/** The card itself, with a band along each edge whose pattern differs in drawing as well as colour. */
function blank(tile: Tile): SVGTemplateResult {
  const { kind, borders } = TILES[tile];
  const drawnIn = LOOKS[kind][0];
  const outer = outlineOf(tile);
  const middle = outlineOf(tile, drawnIn);
  const inner = outlineOf(tile, 2 * drawnIn - 1);
  const side = (corners: Point[], edge: number): Point[] =>
    [edge, edge + 1].map((corner) => corners[corner % corners.length] as Point);
  // All the edges of one pattern share a path, which halves the nodes of a crowded wall.
  const bands = [...new Set(borders)].map((border) => {
    const edges = [...borders].flatMap((each, edge) => (each === border ? edge : []));
    const fill = edges.map((edge) =>
      pathThrough([...side(outer, edge), ...side(inner, edge).reverse()]),
    );
    const line = edges.map((edge) => pathThrough(side(middle, edge)));
    const name = border === '*' ? 'any' : border;
    return svg`<path class="band-${name}" d=${fill.join('')} />
      <path class="pattern pattern-${name}" pathLength=${30 * edges.length} d=${line.join('')} />`;
  });
  const outline = `${pathThrough(outer)}z`;
  return svg`<path class="blank ${kind}" d=${outline} />${bands}<path class="rim" d=${outline} />`;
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

/** A house's roof reaches further from its middle than its floor does. */
function boxOf(tile: Tile, size: number): string {
  return `${-size / 2} ${-size / 2 + (TILES[tile].kind === 'witness' ? 7 : 0)} ${size} ${size}`;
}

/** A pile of tiles, face down. */
export function stackPicture(stack: Stack): TemplateResult {
  const size = 1.2 * LOOKS[stack][2];
  const tile = tilesOf(stack)[0] as Tile;
  const back = (scale: number, lift: number): SVGTemplateResult =>
    svg`<path d="${pathThrough(outlineOf(tile, scale))}z" transform="translate(0 ${(lift * size) / 100})" />`;
  return html`<svg
    class="tile-picture backs"
    viewBox=${boxOf(tile, size)}
    stroke-width=${size / 40}
    aria-hidden="true"
  >
    ${back(1, 5)}${back(1, -5)}${back(0.55, -5)}
  </svg>`;
}

/** One tile as a picture of its own. */
export function tilePicture(tile: Tile): TemplateResult {
  const size = LOOKS[TILES[tile].kind][2];
  return html`<svg class="tile-picture" viewBox=${boxOf(tile, size)} aria-hidden="true">
    ${drawTile(tile, TILES[tile].kind === 'crime' ? DIAGONAL : 0)}
  </svg>`;
}
