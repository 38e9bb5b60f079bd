import type { Weapon } from '@deerstalker/core/clue';
import {
  CREAM,
  inked,
  line,
  oval,
  place,
  shape,
  wash,
  type Drawing,
} from '../../../base/art/engraving.js';
import { WEAPON_ART } from '../../../clue-shared/art/weapons.js';

export const pawn = (colour: string, art: unknown): Drawing =>
  inked(
    1,
    wash(oval(0, 1.5, 12), '#0006'),
    shape(oval(0, 0, 11.5), CREAM),
    place('scale(.42)translate(-24-23)', art as Drawing),
    line(oval(0, 0, 9.3), colour, 2.6),
  );

const PLAQUE = 'M-8-10H8l2 2V8l-2 2H-8l-2-2V-8z';

export const weaponToken = (weapon: Weapon, art?: unknown): Drawing =>
  inked(
    0.8,
    place('translate(0 1.5)', wash(PLAQUE, '#0006')),
    shape(PLAQUE, CREAM),
    art
      ? place('scale(.38)translate(-24-24)', art as Drawing)
      : place('scale(.19)translate(-48-48)', inked(3, WEAPON_ART[weapon])),
  );
