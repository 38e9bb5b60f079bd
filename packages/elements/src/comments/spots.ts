import { namedBy, wordsOf } from '@deerstalker/core/records';
import { isUsable, nearest } from '../base/focus.js';

export type Box = readonly [x: number, y: number, width: number, height: number];

/** A square, a card, a tile or a piece that a comment can light, or draw an arrow to. */
export interface Spot {
  /** As a comment names it. It is part of the format. */
  readonly id: string;
  readonly label: string;
  /** A selector of the thing, or of the SVG in whose units `box` is. Left out, it is not on show. */
  readonly at?: string;
  readonly box?: Box;
  /** A path in the units of what `at` selects, for a shape that is no box. */
  readonly outline?: string;
  readonly isRound?: boolean;
  /** Whether it is on show only to the seat that holds it. */
  readonly isPrivate?: boolean;
}

/** In pixels: a press this near to a thing still means it. */
const REACH = 20;

/** By its id, or by its name on this page. Of several that fit, the one with the shortest name. */
export function spotNamed(spots: readonly Spot[], written: string): Spot | undefined {
  for (const textOf of [({ id }: Spot) => id, ({ label }: Spot) => label]) {
    const lengthOf = (spot: Spot): number => wordsOf(textOf(spot)).length;
    const [first, second] = namedBy(written, spots, textOf).sort(
      (one, other) => lengthOf(one) - lengthOf(other),
    );
    if (first && (!second || lengthOf(first) < lengthOf(second))) return first;
  }
  return undefined;
}

/** Finds spots on the screen. It looks for each selector once, so it serves one drawing. */
export function spotFinder(
  root: ParentNode,
): (spot: Spot) => { rect: DOMRect; transform?: DOMMatrix } | undefined {
  const found = new Map<string, Element | undefined>();
  return ({ at, box, outline }) => {
    if (!at) return undefined;
    if (!found.has(at)) found.set(at, [...root.querySelectorAll(at)].find(isUsable));
    const element = found.get(at);
    if (!element || !(box ?? outline)) return element && { rect: element.getBoundingClientRect() };
    const { a, b, c, d, e, f } = (element as SVGSVGElement).getScreenCTM() as DOMMatrix;
    const rect = box
      ? new DOMRect(a * box[0] + e, d * box[1] + f, a * box[2], d * box[3])
      : element.getBoundingClientRect();
    return { rect, transform: new DOMMatrix([a, b, c, d, e, f]) };
  };
}

/** The smallest thing under a press, or else the nearest. */
export function spotPressed(
  root: ParentNode,
  spots: readonly Spot[],
  { clientX: x, clientY: y }: MouseEvent,
): Spot | undefined {
  const find = spotFinder(root);
  return nearest(spots, (spot) => {
    const rect = find(spot)?.rect;
    if (!rect) return Infinity;
    const { left, right, top, bottom, width, height } = rect;
    const away = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (away) return away < REACH ? 1e9 + away : Infinity;
    // Neighbouring tiles are of a size, and their boxes overlap.
    const offCentre = Math.hypot(left + width / 2 - x, top + height / 2 - y);
    return spot.isRound ? offCentre : width * height + REACH;
  });
}
