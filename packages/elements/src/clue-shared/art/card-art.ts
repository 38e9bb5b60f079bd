import type { Card } from '@deerstalker/core/clue';
import { cameo } from '../../base/art/cameo.js';
import { icon, type Drawing } from '../../base/art/engraving.js';
import { vignette } from './rooms.js';
import { FACES } from './suspects.js';
import { WEAPON_ART } from './weapons.js';

const isIn = <Key extends Card>(art: Record<Key, unknown>, card: Card): card is Key => card in art;

export function cardArt(card: Card): Drawing {
  if (isIn(FACES, card)) return cameo(FACES[card]);
  return icon(isIn(WEAPON_ART, card) ? WEAPON_ART[card] : vignette(card));
}
