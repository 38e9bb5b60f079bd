import { svg, type SVGTemplateResult } from 'lit';
import { box, wash } from '../../../base/art/engraving.js';

const HOUSES = 16;
const FRONT = 45;

/** A terrace at dusk, 720 units wide and 26 high, to stand behind Holmes's track. */
export function street(): SVGTemplateResult {
  let [walls, windows] = ['', ''];
  for (let house = 0; house < HOUSES; house++) {
    const [x, top] = [house * FRONT, 6 + ((house * 5) % 7)];
    walls +=
      box(x, top, FRONT - 1, 26 - top) + box(x + 6, top - 5, 7, 5) + box(x + 32, top - 3, 4, 3);
    for (let pane = 0; pane < 4; pane++)
      if ((house + pane * 3) % 5) windows += box(x + 5 + pane * 10, top + 4, 4, 6);
  }
  return svg`${wash(walls, '#2b2118')}${wash(windows, '#f0c860')}`;
}
