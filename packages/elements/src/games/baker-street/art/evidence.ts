import type { Icon } from '@deerstalker/core/baker-street';
import {
  BRASS,
  CREAM,
  GLASS,
  icon,
  INK,
  inked,
  LEAF,
  line,
  oval,
  OXBLOOD,
  place,
  shape,
  wash,
  type Drawing,
} from '../../../base/art/engraving.js';

const BOOT = shape('M0-34c15 0 14 26 9 40H-8C-15-8-14-34 0-34zM-8 13H9v12c0 11-17 11-17 0z', LEAF);

/** Each has its own outline as well as its own colour. */
export const EVIDENCE_ART: Record<Icon, Drawing> = {
  clue: icon(
    inked(
      3,
      shape('M54 64l10-10 27 25q0 12-12 12z', '#8a5630'),
      shape(oval(38, 38, 32), BRASS),
      shape(oval(38, 38, 22), GLASS),
      line('M24 37q1-12 13-13', '#fff', 5),
    ),
  ),
  document: icon(
    inked(
      3,
      shape('M16 6h46l19 19v65H16z', '#fff'),
      shape('M62 6v19h19z', '#ead8b0'),
      line('M27 27h24M27 40h42M27 53h28', INK, 4),
      shape('M56 74l-4 20 12-6 10 6-2-20z' + oval(64, 70, 12), OXBLOOD),
    ),
  ),
  track: icon(
    inked(3, place('translate(29 56)rotate(-12)', BOOT), place('translate(67 40)rotate(12)', BOOT)),
  ),
  witness: icon(
    inked(
      3,
      line('M48 24V9M25 30l-8-13M71 30l8-13', INK, 5),
      shape('M3 54q45-58 90 0-45 54-90 0z', CREAM),
      shape(oval(48, 53, 21), '#3c6cc0'),
      wash(oval(48, 53, 10), INK),
      wash(oval(55, 46, 5), '#fff'),
    ),
  ),
};
