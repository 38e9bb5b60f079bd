import type { Tile } from '@deerstalker/core/moriarty';
import { cameo } from '../../../base/art/cameo.js';
import { icon, inked, shape, type Drawing } from '../../../base/art/engraving.js';
import { FACES } from './people.js';
import { OBJECTS } from './objects.js';

const hasFace = (tile: Tile): tile is keyof typeof FACES => tile in FACES;

/** Fills a 48 by 48 box. Things are inked heavily, as a Clue may be only 20 px wide. */
export function tileArt(tile: Tile): Drawing {
  if (hasFace(tile)) return cameo(FACES[tile]);
  return icon(
    inked(
      3,
      OBJECTS[tile].map(([path, colour]) => shape(path, colour)),
    ),
  );
}
