import type { Weapon } from '@deerstalker/core/clue';
import {
  BRASS,
  CREAM,
  INK,
  STEEL,
  WOOD,
  box,
  line,
  oval,
  place,
  shape,
  wash,
  type Drawing,
} from '../../base/art/engraving.js';

const IRON = '#7d878f';

const cord = (d: string): Drawing => [line(d, INK, 10), line(d, BRASS, 7), line(d, WOOD, 7, '1 4')];

/** Long weapons are drawn upright and laid across the diagonal, where they have most room. */
const slanted = (...parts: Drawing[]): Drawing => place('rotate(45 48 48)', parts);

export const WEAPON_ART: Record<Weapon, Drawing> = {
  rope: [
    cord(oval(44, 38, 32, 24)),
    cord(oval(50, 42, 30, 22)),
    cord('M46 62q-2 22-28 22M52 62q4 26 30 18'),
    cord('M41 56v14M49 57v14M57 56v14'),
  ],
  'lead-pipe': slanted(
    shape('M36 94V26q0-20 20-20h8v17h-6q-5 0-5 5v66z', IRON),
    line('M41 80V26q0-14 15-15', STEEL, 3),
    shape(box(33, 82, 23, 12) + box(62, 3, 9, 23) + box(33, 32, 23, 6), STEEL),
    shape('M33 86h23M33 90h23M53 56l-5 3 5 3'),
  ),
  knife: slanted(
    shape('M40 60V22l8-28q12 26 8 66z', STEEL),
    wash('M48 0q10 24 7 60h-7z', CREAM),
    shape('M48 6v54'),
    shape('M42 64h12q3 14-1 28H43q-4-14-1-28zM42 72l13-2M41 79l14-2M42 86l13-2', WOOD),
    shape('M29 56q19 5 38 0v7q-19 6-38 0z' + oval(48, 95, 7, 5), BRASS),
  ),
  wrench: slanted(
    shape('M41 1v18l7 5 7-5V1c18 8 16 29 0 37v42c12 22-26 22-14 0V38C25 30 23 9 41 1z', STEEL),
    shape(box(46, 42, 4, 34), IRON),
    shape(oval(48, 88, 3), INK),
    line('M35 12q-4 12 5 18', CREAM, 2),
  ),
  candlestick: [
    wash(oval(48, 15, 13), '#e8b02055'),
    shape('M48 3q11 16 0 18-11-2 0-18z', '#f09030'),
    shape('M42 23h12v22H42zM46 23v8q3 3 4-3', CREAM),
    shape(
      'M34 44h28l-7 6-3 5q9 6 0 13v8q2 7 16 10l2 6H26l2-6q14-3 16-10v-8q-9-7 0-13l-3-5zM28 86h40M41 50h14M42 72h12',
      BRASS,
    ),
    wash('M49 45h12l-9 10q9 6 0 13v8q2 7 16 10l2 6H56q-9-12-7-47z'),
  ],
  revolver: [
    shape('M39 52v7q10 14 19 0v-7M47 53q-2 6 3 8'),
    shape('M58 28h27l3-5h3v15H58zM58 38h22v5H58zM30 32l-9-9 4-3 10 8z', IRON),
    shape('M21 45l11-19h28v20l-4 7H32z', STEEL),
    shape('M37 30h19v17H37zM43 36h13M43 41h13', IRON),
    shape('M22 43l13 9q-9 9-7 26H6q0-23 16-35z', WOOD),
    shape(oval(20, 60, 3) + box(5, 76, 24, 4), BRASS),
  ],
};
