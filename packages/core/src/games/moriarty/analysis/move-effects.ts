import { afterAttaching, canJoin, type Attachment } from '../rules/attaching.js';
import { isProtected, type Field } from '../rules/board-state.js';
import { isEvidence, type Tile } from '../rules/tiles.js';
import { linksOf, loosen, threadsIn, tilesIn, unsolvedIn, type Web } from '../rules/web.js';

/** The unprotected tiles without which a solved Crime would be unsolved again. */
export function weakLinks(field: Field): Tile[] {
  const { web } = field;
  const unsolved = unsolvedIn(web).length;
  return [...new Set(threadsIn(web).flat())].filter(
    (tile) =>
      isEvidence(tile) &&
      !isProtected(field, tile) &&
      unsolvedIn(loosen(web, tile)).length > unsolved,
  );
}

/** Of Moriarty and the unsolved Crimes, those that a piece of Evidence has a border for. */
export function suitedBy(web: Web, tile: Tile): Tile[] {
  return ['moriarty' as const, ...unsolvedIn(web)].filter((each) => canJoin(each, tile));
}

/** The Crimes that an attachment solves, less those it unsolves, and the connections that it adds. */
export function gainOf(field: Field, attachment: Attachment): { solves: number; links: number } {
  const after = afterAttaching(field, attachment);
  const linksIn = (web: Web): number =>
    tilesIn(web).reduce((sum, tile) => sum + linksOf(web, tile).length, 0) / 2;
  return {
    solves: unsolvedIn(field.web).length - unsolvedIn(after).length,
    links: linksIn(after) - linksIn(field.web),
  };
}
