import { TILES, type Tile } from '@deerstalker/core/moriarty';
import { svg, type SVGTemplateResult } from 'lit';
import type { Point } from '../../table/glide.js';
import { EDGE, insetOf, outlineOf, pathThrough } from './outline.js';

/** How far a border reaches into its tile. An Informant is too small for more. */
export const depthOf = (tile: Tile): number => (TILES[tile].kind === 'informant' ? 5.5 : 8.5);

/** A line through points given as x, y, x, y: along the edge, and across from the band's middle. */
type Stroke = number[];

const repeated = (places: number[], ...strokes: Stroke[]): Stroke[] =>
  places.flatMap((place) =>
    strokes.map((stroke) => stroke.map((value, index) => (index % 2 ? value : value + place))),
  );

const DOT = [0, 0, 0.1, 0];

/** Each border has a drawing of its own, so that colour is never the only difference. */
const PATTERNS: Record<string, Stroke[]> = {
  a: repeated([-13.5, -4.5, 4.5, 13.5], DOT),
  b: repeated([-13, -6.5, 0, 6.5, 13], [0, -3, 0, 3]),
  c: [[-15, 0, 15, 0]],
  k: [],
  u: repeated([-7, 7], [-5, 0, 0, -3.2, 5, 0, 0, 3.2]),
  v: [DOT],
  w: [[-14, 2, -9.3, -2, -4.7, 2, 0, -2, 4.7, 2, 9.3, -2, 14, 2]],
  x: repeated([-7, 7], [-2.4, -2.4, 2.4, 2.4], [-2.4, 2.4, 2.4, -2.4]),
  y: repeated([-9, 0, 9], [-3.4, -2.8, 3.4, -2.8, 0, 3]),
  z: [[-8, -2.4, 8, -2.4, 8, 2.4, -8, 2.4]],
};

/** An Informant's edge shows the three borders that it joins, side by side. */
const ANY_BORDER = [
  { border: 'a', from: 0, to: 0.4, pattern: repeated([-9.5], DOT) },
  { border: 'c', from: 0.6, to: 1, pattern: [[7, 0, 13, 0]] },
  { border: 'b', from: 0.4, to: 0.6, pattern: repeated([-1.8, 1.8], [0, -1.5, 0, 1.5]) },
];

interface Band {
  fill: string;
  pattern: string;
}

function bandsOf(tile: Tile): Map<string, Band> {
  const depth = depthOf(tile);
  const [outer, inner] = [outlineOf(tile), insetOf(tile, depth)];
  const bands = new Map<string, Band>();
  [...TILES[tile].borders].forEach((own, edge) => {
    const next = (edge + 1) % outer.length;
    const [[x, y], [toX, toY]] = [outer[edge], outer[next]] as [Point, Point];
    const [cos, sin] = [(toX - x) / EDGE, (toY - y) / EDGE];
    const at = (along: number, into: number): Point => [
      x + along * cos - into * sin,
      y + along * sin + into * cos,
    ];
    const cut = (share: number): Point[] =>
      share % 1
        ? [at(share * EDGE, 0), at(share * EDGE, depth)]
        : [outer, inner].map((corners) => corners[share ? next : edge] as Point);
    const trace = (stroke: Stroke): string =>
      pathThrough(
        stroke.flatMap((along, index): Point[] =>
          index % 2 ? [] : [at(EDGE / 2 + along, depth / 2 + (stroke[index + 1] as number))],
        ),
      );
    const whole = { border: own, from: 0, to: 1, pattern: PATTERNS[own] ?? [] };
    for (const { border, from, to, pattern } of own === '*' ? ANY_BORDER : [whole]) {
      const band = bands.get(border) ?? { fill: '', pattern: '' };
      band.fill += `${pathThrough([...cut(from), ...cut(to).reverse()])}z`;
      band.pattern += pattern.map(trace).join('');
      bands.set(border, band);
    }
  });
  return bands;
}

/** All the edges of one border share a path, which halves the nodes of a crowded wall. */
export function drawBorders(tile: Tile): SVGTemplateResult[] {
  return [...bandsOf(tile)].map(
    ([border, { fill, pattern }]) =>
      svg`<path class="band band-${border}" d=${fill} /><path class="pattern pattern-${border}" d=${pattern} />`,
  );
}
