import { SUSPECTS, type Card, type Suspect } from '@deerstalker/core/clue';
import { svg, type SVGTemplateResult } from 'lit';
import { BRASS, CREAM, icon, INK, line, oval, shape } from '../../base/art/engraving.js';
import { SUSPECT_COLOURS } from './suspects.js';

const lettering = (name: string, count: number): SVGTemplateResult =>
  svg`<text class="monogram" x="48" y="50">${[...name.replace(/^(the|an?|el|l[ao]s?) /i, '')].slice(0, count).join('')}</text>`;

/** For cards that we have no picture of: a rosette in a pawn's colour, or a luggage label. */
export function plainArt(card: Card, name: string): SVGTemplateResult {
  const seat = SUSPECTS.indexOf(card as Suspect);
  return seat < 0
    ? icon(
        shape('M20 20h72v58H20L3 60V38z', BRASS),
        shape(oval(13, 49, 3), CREAM),
        lettering(name, 3),
      )
    : icon(
        shape(oval(48, 48, 45), SUSPECT_COLOURS[card as Suspect]),
        line(oval(48, 48, 39), INK, 5, `2 ${3 + 4 * seat}`),
        shape(oval(48, 48, 33), CREAM),
        lettering(name, 2),
      );
}
