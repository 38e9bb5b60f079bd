import type { Kind } from '@deerstalker/core/baker-street';
import {
  BRASS,
  CREAM,
  icon,
  INK,
  inked,
  line,
  oval,
  OXBLOOD,
  shape,
  STEEL,
  wash,
  WOOD,
  type Drawing,
} from '../../../base/art/engraving.js';

/** A figure against the moon, a pierced heart, and a pocket watch. */
export const KIND_ART: Record<Kind, Drawing> = {
  suspect: icon(
    inked(3, shape(oval(48, 48, 44), '#f0c860')),
    wash(
      'M35 14h26l-2 22h12v6H61q1 12-5 18l10-4 1 10 12 13q-31 27-62 0l12-13 1-10 10 4q-6-6-5-18H25v-6h12z',
      INK,
    ),
    line('M38 32h20', OXBLOOD, 4),
  ),
  motive: icon(
    inked(
      3,
      shape('M26 66 6 92l28-18z', STEEL),
      shape('M48 88C-8 52 12 6 48 34 84 6 104 52 48 88z', OXBLOOD),
      shape('M46 48l22-26 8 7-22 26z', STEEL),
      shape('M70 20 82 5l9 8-12 15z', WOOD),
      shape('M62 13l24 20-4 5-24-20z', BRASS),
    ),
  ),
  opportunity: icon(
    inked(
      3,
      shape(oval(48, 11, 10, 8)),
      shape('M42 13h12v12H42z', BRASS),
      shape(oval(48, 57, 36), BRASS),
      shape(oval(48, 57, 28), CREAM),
      line('M48 37v20L36 46M48 79v3M70 57h3M26 57h-3', INK, 4),
    ),
  ),
};
