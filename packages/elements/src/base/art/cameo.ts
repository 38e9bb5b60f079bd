import { BRASS, INK, icon, line, mirrored, oval, shape, wash, type Drawing } from './engraving.js';

/** Path data on the 96 by 96 grid and its colour; without a colour it is an ink line. */
export type Part = readonly [path: string, colour?: string];

export interface Face {
  readonly backdrop: string;
  readonly skin: string;
  readonly coat: string;
  /** Drawn behind the head and shoulders: long hair, a bun, a plume. */
  readonly behind?: readonly Part[];
  /** Drawn over the coat and under the chin. */
  readonly collar: readonly Part[];
  /** Drawn over the face, in order: mouth, whiskers, hair, eyewear, hat. */
  readonly features: readonly Part[];
}

const SHOULDERS = 'M17 81q6-7 22-10h18q16 3 22 10a45 45 0 0 1-62 0z';
const NECK = 'M41 60v11q7 10 14 0V60z';
const HEAD = 'M31 43c0-27 34-27 34 0 0 14-8 24-17 24S31 57 31 43z';

const draw = (parts: readonly Part[] = []): Drawing[] =>
  parts.map(([path, colour]) => shape(path, colour));

export function cameo({ backdrop, skin, coat, behind, collar, features }: Face): Drawing {
  return icon(
    wash(oval(48, 48, 45), backdrop),
    line(oval(48, 48, 39), '#fff6', 6, '1 2'),
    draw(behind),
    shape(SHOULDERS, coat),
    shape(NECK, skin),
    wash('M41 62v6q8 5 14 1v-7z'),
    draw(collar),
    mirrored(48, shape(oval(31, 47, 3, 4), skin)),
    shape(HEAD, skin),
    wash('M59 27q7 28-11 40 17-2 17-24 0-10-6-16z', '#7a301826'),
    mirrored(
      48,
      wash(oval(38, 53, 4, 3), '#d0483833'),
      wash(oval(41, 46, 2), INK),
      shape('M37 45q4-2 7 0M36 41q4-3 8-1'),
    ),
    line('M49 46l2 7-4 1', INK, 1),
    draw(features),
    line(oval(48, 48, 45), INK, 5),
    line(oval(48, 48, 45), BRASS, 3),
  );
}
