import { CREAM, LEAF, OXBLOOD, icon, line, oval, shape } from '../../../base/art/engraving.js';
import type { Drawing } from '../../../base/art/engraving.js';

/** A bell, a key, a rose and an anchor. */
const SEALS = [
  ['#8a6519', 'M30 62q6-6 6-18 0-15 12-15t12 15q0 12 6 18zM44 70h8'],
  [LEAF, `${oval(48, 33, 9)}M48 42v29h11M48 61h9`],
  [OXBLOOD, 'M48 54c-22 0-14-24-14-24l8 5 6-10 6 10 8-5s8 24-14 24v18m0-4l11-7'],
  ['#34558c', `${oval(48, 28, 5)}M48 33v38M38 42h20M29 55q3 14 19 16 16-2 19-16`],
] as const;

export function sealArt(seat: number): Drawing {
  const [wax, device] = SEALS[seat] ?? SEALS[0];
  return icon(
    shape(
      'M48 4q16-2 25 9 17 6 17 25 7 17-5 30-4 18-24 21-15 8-30-2Q13 84 9 66-1 50 9 34 13 8 48 4z',
      wax,
    ),
    line(oval(48, 48, 33), '#0004', 4),
    line(device, CREAM, 5),
  );
}
