import type { Trap } from '@deerstalker/core/dead-end';
import { BRASS, CREAM, INK, LEAF, OXBLOOD, STEEL, WOOD } from '../../../base/art/engraving.js';
import { box, icon, line, mirrored, oval, shape } from '../../../base/art/engraving.js';
import type { Drawing } from '../../../base/art/engraving.js';

export const FLAME = '#f09030';
export const MARBLE = '#e8e8e0';

export const books = (d: string, height: number): Drawing => [
  line(d, INK, height, '1 0'),
  line(d, OXBLOOD, height, '5 1 4 1'),
  line(d, LEAF, height, '0 6 4 12'),
  line(d, BRASS, height, '0 17 4 12'),
];

/** On the 96 by 96 grid. */
export const TRAP_ART: Record<Trap, Drawing> = {
  chandelier: [
    mirrored(
      48,
      line('M48 4v58C36 80 12 72 12 52M48 62q-18 4-18-14', INK, 7),
      line('M48 4v58C36 80 12 72 12 52M48 62q-18 4-18-14', BRASS, 4),
      shape(box(8, 36, 8, 17) + box(26, 31, 8, 17), CREAM),
      shape('M12 20q9 14 0 14t0-14M30 15q9 14 0 14t0-14', FLAME),
      shape('M24 73l5 8-5 9-5-9z', '#a8e0f0'),
    ),
    shape('M48 52l10 14-10 22-10-22z', BRASS),
  ],
  bookcase: [
    shape(box(18, 8, 60, 84) + box(14, 3, 68, 7), WOOD),
    books('M24 24h48M72 50H24M24 76h48', 20),
  ],
  stairs: [
    shape('M6 90V72h21V55h21V38h21V21h21v69z', WOOD),
    line('M8 72h19V55h21V38h21V21h19', '#c83030', 6),
    line('M14 46L78 3M14 46v22M36 32v19M58 17v17', INK, 3),
  ],
  statue: [
    shape(box(32, 68, 32, 18) + box(26, 85, 44, 7) + box(26, 62, 44, 7), STEEL),
    shape('M38 62L22 46q2-11 20-12v-8h12v8q18 1 20 12L58 62zM36 36q8 16 28 20', MARBLE),
    shape(`${oval(48, 18, 12, 14)}M41 19h3M52 19h3M45 26h6`, MARBLE),
    line('M36 13q12-9 24 0', LEAF, 5, '4 1'),
  ],
  fireplace: [
    shape(box(12, 22, 72, 68), '#b86848'),
    shape(box(6, 14, 84, 10), MARBLE),
    shape('M24 90V54c0-28 48-28 48 0v36z', INK),
    shape('M36 88q-14-14 0-30l4 8q0-14 10-22 0 14 8 20l4-7q11 18-2 31z', FLAME),
    shape('M44 88q-7-8 4-19 11 11 4 19z', '#ffe070'),
  ],
};

export const trapArt = (trap: Trap): Drawing => icon(TRAP_ART[trap]);

export const BURST =
  'M48 4l9 24 24-11-10 24 22 11-24 7 8 25-22-15-11 23-7-24-25 9 14-21L4 42l25-5-6-25 18 15z';

export const wildArt: Drawing = icon(shape(BURST, '#ffc428'), line('M48 34v17m0 11v1', OXBLOOD, 8));
