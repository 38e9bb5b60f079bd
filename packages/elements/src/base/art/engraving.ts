import { svg, type SVGTemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';

export const INK = '#2b2118';
export const CREAM = '#fbf3df';
export const BRASS = '#d9b35c';
export const STEEL = '#b9c0c2';
export const WOOD = '#8a5630';
export const OXBLOOD = '#9c3434';
export const LEAF = '#4a8058';
export const GLASS = '#b5d5d9';
export const SHADE = '#2b211830';

/** Art made of our own constants, and never of a user's text. It is drawn in one piece, many times faster than a template for each path. */
export interface Markup {
  readonly markup: string;
}

export type Drawing = Markup | SVGTemplateResult | readonly Drawing[];

export const drawn = (markup: string): Markup => Object.assign(unsafeSVG(markup), { markup });

/** `undefined` if any of it is a template. */
function markupOf(drawing: Drawing): string | undefined {
  if (!Array.isArray(drawing)) return (drawing as Partial<Markup> | undefined)?.markup;
  let all = '';
  for (const part of drawing as Drawing[]) {
    const markup = markupOf(part);
    if (markup === undefined) return undefined;
    all += markup;
  }
  return all;
}

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const oval = (x: number, y: number, rx: number, ry: number = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** A flat colour inside an inked outline; without a colour, the ink line alone. */
export const shape = (d: string, fill: string = 'none'): Markup =>
  drawn(`<path d="${d}" fill="${fill}"/>`);

/** A flat colour with no outline. */
export const wash = (d: string, fill: string = SHADE): Markup =>
  drawn(`<path d="${d}" fill="${fill}" stroke="none"/>`);

/** Dashes are cut square, so that one wide line can be a row of books, keys or stairs. */
export const line = (d: string, colour: string, width: number, dashes?: string): Markup =>
  drawn(
    `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"${dashes ? ` stroke-dasharray="${dashes}" stroke-linecap="butt"` : ''}/>`,
  );

export function place(transform: string, ...parts: Drawing[]): Drawing {
  const markup = markupOf(parts);
  if (markup === undefined) return svg`<g transform=${transform}>${parts}</g>`;
  return drawn(`<g transform="${transform}">${markup}</g>`);
}

/** The parts, and their reflection in the upright line through `axis`. */
export const mirrored = (axis: number, ...parts: Drawing[]): Drawing => [
  parts,
  place(`matrix(-1 0 0 1 ${2 * axis} 0)`, parts),
];

export function inked(width: number, ...parts: Drawing[]): Drawing {
  const markup = markupOf(parts);
  if (markup === undefined)
    return svg`<g stroke=${INK} stroke-width=${width} stroke-linejoin="round" stroke-linecap="round">${parts}</g>`;
  return drawn(
    `<g stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`,
  );
}

/** Fills a 48 by 48 box from a 96 by 96 grid, on which whole numbers are fine enough. */
export const icon = (...parts: Drawing[]): Drawing => place('scale(.5)', inked(1.6, parts));
