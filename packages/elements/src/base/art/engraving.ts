import { nothing, svg, type SVGTemplateResult } from 'lit';

export const INK = '#2b2118';
export const CREAM = '#fbf3df';
export const BRASS = '#d9b35c';
export const STEEL = '#b9c0c2';
export const WOOD = '#8a5630';
export const OXBLOOD = '#9c3434';
export const LEAF = '#4a8058';
export const GLASS = '#b5d5d9';
export const SHADE = '#2b211830';

export type Drawing = SVGTemplateResult | readonly Drawing[];

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const oval = (x: number, y: number, rx: number, ry: number = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** A flat colour inside an inked outline; without a colour, the ink line alone. */
export const shape = (d: string, fill: string = 'none'): SVGTemplateResult =>
  svg`<path d=${d} fill=${fill} />`;

/** A flat colour with no outline. */
export const wash = (d: string, fill: string = SHADE): SVGTemplateResult =>
  svg`<path d=${d} fill=${fill} stroke="none" />`;

/** Dashes are cut square, so that one wide line can be a row of books, keys or stairs. */
export const line = (
  d: string,
  colour: string,
  width: number,
  dashes?: string,
): SVGTemplateResult =>
  svg`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes ?? nothing} stroke-linecap=${dashes ? 'butt' : nothing} />`;

export const place = (transform: string, ...parts: Drawing[]): SVGTemplateResult =>
  svg`<g transform=${transform}>${parts}</g>`;

/** The parts, and their reflection in the upright line through `axis`. */
export const mirrored = (axis: number, ...parts: Drawing[]): Drawing => [
  parts,
  place(`matrix(-1 0 0 1 ${2 * axis} 0)`, parts),
];

export const inked = (width: number, ...parts: Drawing[]): SVGTemplateResult =>
  svg`<g stroke=${INK} stroke-width=${width} stroke-linejoin="round" stroke-linecap="round">${parts}</g>`;

/** Fills a 48 by 48 box from a 96 by 96 grid, on which whole numbers are fine enough. */
export const icon = (...parts: Drawing[]): SVGTemplateResult =>
  place('scale(.5)', inked(1.6, parts));
