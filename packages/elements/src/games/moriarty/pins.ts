import type { Character, Tile, Web } from '@deerstalker/core/moriarty';
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Point } from '../../table/glide.js';
import type { Arrangement } from './arrangement.js';
import { characterArt } from './art/people.js';
import { cornersAround, distance, middleOf } from './outline.js';

/** A disc at a tile's rim, with a point toward the tile, so that it hides no picture. */
export interface Pin {
  at: Point;
  radius: number;
  /** In degrees. */
  toward: number;
}

/** Gives a function that finds each pin the clearest place round its tile. */
export function pinPlacer(
  web: Web,
  { tiles, locate }: Arrangement,
): (tile: Tile, radius: number) => Pin {
  const middles = tiles.map((tile) => locate(tile));
  const everyCorner = tiles.flatMap((tile) => cornersAround(locate(tile), tile, web[tile]));
  const placed: Pin[] = [];
  return (tile, radius) => {
    const middle = locate(tile);
    const corners = cornersAround(middle, tile, web[tile]);
    const sides = corners.map((corner, index) =>
      middleOf([corner, corners.at(index - 1) as Point]),
    );
    const crowding = (at: Point): number =>
      middles.reduce((sum, each) => sum + Math.max(0, 30 + radius - distance(at, each)), 0) +
      placed.reduce(
        (sum, pin) => sum + 6 * Math.max(0, pin.radius + radius - distance(at, pin.at)),
        0,
      );
    const places = [...corners, ...sides].map((rim, index) => {
      const isCorner = index < corners.length;
      const out = 1 + ((isCorner ? 0.45 : 0.9) * radius) / distance(rim, middle);
      const [dx, dy] = [rim[0] - middle[0], rim[1] - middle[1]];
      const at: Point = [middle[0] + dx * out, middle[1] + dy * out];
      // A corner hides no border's pattern, a high one no name, and an unshared one leaves no doubt.
      const sharers = everyCorner.filter((corner) => distance(corner, rim) < 1).length;
      const cost = crowding(at) + (isCorner ? 6 * sharers : 20) + dy / 20 + dx / 200;
      return { at, radius, toward: (Math.atan2(-dy, -dx) * 180) / Math.PI, cost };
    });
    const pin = places.reduce((one, other) => (other.cost < one.cost ? other : one));
    placed.push(pin);
    return pin;
  };
}

/** The pin's shape and what is on it, which is drawn for a radius of 12. */
function drawPin({ radius, toward }: Omit<Pin, 'at'>, content: unknown): SVGTemplateResult {
  return svg`<path class="pin" transform="scale(${radius / 12})rotate(${toward})" d="M8.5-8.5 20 0 8.5 8.5A12 12 0 1 1 8.5-8.5z" />
    <g transform="scale(${radius / 12})">${content}</g>`;
}

export function drawPawn(
  pin: Omit<Pin, 'at'>,
  character: Character,
  kidnapped = false,
): SVGTemplateResult {
  return drawPin(
    pin,
    svg`<g transform="translate(-10.3 -10.3)scale(.43)">${guard([character], () => characterArt(character))}</g>
      ${kidnapped ? svg`<path class="bars" d="M-6-9v18M0-11v22M6-9v18" />` : nothing}`,
  );
}

const SIGNS = {
  shield: 'M0-8.5 7-5.5Q7 4 0 9-7 4-7-5.5z',
  weak: 'M-2.4-8.5h4.8L1.5 2.5h-3zM-2 4.5h4v4h-4z',
};

export type Mark = keyof typeof SIGNS;

export function drawMark(pin: Omit<Pin, 'at'>, mark: Mark): SVGTemplateResult {
  return svg`<g class=${mark}>${drawPin(pin, svg`<path class="sign" d=${SIGNS[mark]} />`)}</g>`;
}

/** A mark by itself, in a 48 by 48 box. */
export const markIcon = (mark: Mark): SVGTemplateResult =>
  svg`<g class="drawn" transform="translate(22 22)">${drawMark({ radius: 19, toward: 45 }, mark)}</g>`;
