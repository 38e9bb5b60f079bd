import { afterAttaching, canJoin, type Attachment } from '../rules/attaching.js';
import { isProtected, type BoardState } from '../rules/board-state.js';
import { bordersMatch, isEvidence, TILES, type Tile } from '../rules/tiles.js';
import { linksOf, detach, solvedPathsIn, tilesIn, unsolvedIn, type Web } from '../rules/web.js';

/** The unprotected tiles without which a solved Crime would be unsolved again. */
export function weakLinks(board: BoardState): Tile[] {
  const { web } = board;
  const unsolved = unsolvedIn(web).length;
  return [...new Set(solvedPathsIn(web).flat())].filter(
    (tile) =>
      isEvidence(tile) &&
      !isProtected(board, tile) &&
      unsolvedIn(detach(web, tile)).length > unsolved,
  );
}

/** Of Moriarty and the unsolved Crimes, those that a piece of Evidence has a border for. */
export function suitedBy(web: Web, tile: Tile): Tile[] {
  return ['moriarty' as const, ...unsolvedIn(web)].filter((each) => canJoin(each, tile));
}

/** The Crimes that an attachment solves, less those it unsolves, and the connections that it adds. */
export function gainOf(
  board: BoardState,
  attachment: Attachment,
): { solves: number; links: number } {
  const after = afterAttaching(board, attachment);
  const linksIn = (web: Web): number =>
    tilesIn(web).reduce((sum, tile) => sum + linksOf(web, tile).length, 0) / 2;
  return {
    solves: unsolvedIn(board.web).length - unsolvedIn(after).length,
    links: linksIn(after) - linksIn(board.web),
  };
}

/** The borders of `base` that some border of `tile` would join, if there were room. */
export function bordersJoining(base: Tile, tile: Tile): string[] {
  const joins = (onto: number): boolean =>
    [...TILES[tile].borders].some((_, edge) => bordersMatch(tile, edge, base, onto));
  return [...new Set([...TILES[base].borders].filter((_, onto) => joins(onto)))];
}
