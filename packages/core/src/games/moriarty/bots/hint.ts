import { bordersLacking, expertMove, planFor, planForKeeping } from './expert.js';
import { isProtected, pieceInTurn, type BoardState } from '../rules/board-state.js';
import type { MoriartyMove } from '../rules/moves.js';
import { isEvidence, TILES, tilesOf, type Stack, type Tile } from '../rules/tiles.js';
import type { MoriartyView } from '../rules/view.js';
import { groupOf, linksOf, unsolvedIn } from '../rules/web.js';

/** What a plan achieves. */
export type Aim =
  | { type: 'solve' | 'protect' | 'reachMoriarty' | 'lead' | 'prepare' | 'seek'; tile: Tile }
  | { type: 'rescue' | 'safety' | 'wait' | 'seekMoriarty' | 'bridge' | 'reserve' };

export interface Hint {
  /** From now to the end of the turn, or to the next draw. */
  moves: MoriartyMove[];
  aims: Aim[];
}

function aimsOf(before: BoardState, after: BoardState, moves: readonly MoriartyMove[]): Aim[] {
  const aims: Aim[] = [];
  const captives = ({ pieces }: BoardState): number =>
    pieces.filter((each) => each.kidnapped).length;
  const [anchor] = linksOf(after.web, 'moriarty');
  if (anchor && !linksOf(before.web, 'moriarty').length)
    aims.push({ type: 'reachMoriarty', tile: anchor });
  const left = unsolvedIn(after.web);
  for (const tile of unsolvedIn(before.web))
    if (!left.includes(tile)) aims.push({ type: 'solve', tile });
  if (captives(after) < captives(before)) aims.push({ type: 'rescue' });
  for (const tile of left)
    if (!linksOf(before.web, tile).length && linksOf(after.web, tile).length)
      aims.push({ type: 'lead', tile });
  const attached = moves.find((move) => move.type === 'attach');
  if (attached && !aims.length) aims.push({ type: 'prepare', tile: attached.tile });
  const { tile } = pieceInTurn(after);
  const guarded = after.power === 'watson' || isProtected(after, tile);
  if (left.length && guarded && isEvidence(tile) && groupOf(after.web, tile).includes('moriarty'))
    aims.push({ type: 'protect', tile });
  return aims.length ? aims : [{ type: moves.length ? 'safety' : 'wait' }];
}

/** What a stack may hold that the table lacks. */
function aimOfDrawing(view: MoriartyView, stack: Stack): Aim {
  const { web } = view;
  if (stack === 'informant') return { type: 'bridge' };
  const unseen = tilesOf(stack).flatMap((tile) => (web[tile] ? [] : [...TILES[tile].borders]));
  if (unseen.includes('k') && !linksOf(web, 'moriarty').length) return { type: 'seekMoriarty' };
  const lacking = bordersLacking(view);
  const tile = unsolvedIn(web).find((crime) => {
    const border = TILES[crime].borders.charAt(0);
    return !linksOf(web, crime).length && lacking.includes(border) && unseen.includes(border);
  });
  return tile ? { type: 'seek', tile } : { type: 'reserve' };
}

/** What the turn would achieve with this tile, leaving out aims that do not depend on it. */
function aimsOfKeeping(view: MoriartyView, kept: Tile): Aim[] {
  const { moves, board } = planForKeeping(view, kept);
  const links = pieceInTurn(view).kidnapped ? [] : linksOf(board.web, kept);
  const isOwed = (aim: Aim): boolean =>
    aim.type === 'lead'
      ? links.includes(aim.tile)
      : (aim.type === 'solve' || aim.type === 'reachMoriarty') &&
        groupOf(board.web, kept).includes(aim.tile);
  const aims = links.length ? aimsOf(view, board, moves).filter(isOwed) : [];
  return aims.length ? aims : [{ type: 'prepare', tile: kept }];
}

/** The expert's plan. Outside `acting` it is one move, since what follows may be hidden. */
export function hintFor(view: MoriartyView, legalMoves: readonly MoriartyMove[]): Hint {
  if (view.phase === 'acting') {
    const { moves, board, assessment } = planFor(view);
    return {
      moves: assessment.unsolved ? [...moves, { type: 'endTurn' }] : moves,
      aims: aimsOf(view, board, moves),
    };
  }
  const open = legalMoves.filter(({ type }) => type !== 'show');
  if (!open.length) return { moves: [], aims: [] };
  const move = expertMove(view, open);
  if (move.type === 'draw') return { moves: [move], aims: [aimOfDrawing(view, move.stack)] };
  if (move.type === 'keep' && move.tile)
    return { moves: [move], aims: aimsOfKeeping(view, move.tile) };
  return {
    moves: [move],
    aims: move.type === 'straddle' ? [{ type: 'protect', tile: move.tile }] : [],
  };
}
