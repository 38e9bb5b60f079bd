import type { Card } from '@deerstalker/core/clue';
import type { SVGTemplateResult } from 'lit';
import { cameo } from '../../base/art/cameo.js';
import { icon } from '../../base/art/engraving.js';
import { vignette } from './rooms.js';
import { FACES } from './suspects.js';
import { WEAPON_ART } from './weapons.js';

const isIn = <Key extends Card>(art: Record<Key, unknown>, card: Card): card is Key => card in art;

export function cardArt(card: Card): SVGTemplateResult {
  if (isIn(FACES, card)) return cameo(FACES[card]);
  return icon(isIn(WEAPON_ART, card) ? WEAPON_ART[card] : vignette(card));
}
