import type { Square } from '@deerstalker/core/dead-end';
import { svg, type SVGTemplateResult } from 'lit';
import type { Point } from '../../table/glide.js';
import { SQUARE } from './art/house.js';

export function centre({ x, y }: Square): Point {
  return [(x + 0.5) * SQUARE, (y + 0.5) * SQUARE];
}

export function isSecretStep(from: Square, to: Square): boolean {
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > 1;
}

/** A solid line over the floor, and a dashed curve through a secret passage. */
export function drawRoute(path: readonly Square[], look = ''): SVGTemplateResult {
  const lines = ['', ''];
  path.slice(1).forEach((to, step) => {
    const from = path[step] as Square;
    const secret = isSecretStep(from, to);
    const bend = centre({ x: (from.x + to.x) / 2 + 1, y: (from.y + to.y) / 2 + 2 });
    lines[Number(secret)] += `M${centre(from)}${secret ? `Q${bend} ` : 'L'}${centre(to)}`;
  });
  return svg`<g class="route ${look}"><path d=${lines[0] ?? ''} /><path d=${lines[1] ?? ''} stroke-dasharray="2 7" /></g>`;
}
