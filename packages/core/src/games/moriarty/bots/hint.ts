import type { Work } from '../../../engine/index.js';
import { afterAttaching } from '../rules/attaching.js';
import { afterJump, afterMove, isProtected, pieceInTurn } from '../rules/board-state.js';
import type { BoardState } from '../rules/board-state.js';
import type { MoriartyMove } from '../rules/moves.js';
import { isEvidence, TILES, type Stack, type Tile } from '../rules/tiles.js';
import type { MoriartyView } from '../rules/view.js';
import { groupOf, linksOf, tilesIn, unsolvedIn } from '../rules/web.js';
import { freeCrimeBorders, looseCrimeBorders } from './crime-borders.js';
import { possibleDraws } from './draw-odds.js';
import { expertMove, planFor, planForKeeping } from './expert.js';

/** What a plan achieves. */
export type Aim =
  | { type: 'solve' | 'protect' | 'reachMoriarty' | 'lead' | 'prepare' | 'seek'; tile: Tile }
  | { type: 'rescue' | 'safety' | 'wait' | 'seekMoriarty' | 'bridge' | 'reserve' };

export interface Hint {
  /** From now to the end of the turn, or to the next draw. */
  moves: MoriartyMove[];
  aims: Aim[];
}

/** As much of a plan as one sentence can explain. */
export interface Step {
  moves: MoriartyMove[];
  /** Left out where the kind of move is its own reason, as in burying the worst card. */
  aim?: Aim;
  /** Whether the aim is met only later in the turn. */
  isEarly: boolean;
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

/** The borders of the loose Crimes that no Evidence on the table could take. */
function bordersLacking({ web }: BoardState): string {
  let lacking = looseCrimeBorders(web);
  for (const tile of tilesIn(web).filter(isEvidence))
    for (const border of freeCrimeBorders(web, tile)) lacking = lacking.replace(border, '');
  return lacking;
}

/** What a draw may bring that the table lacks. */
function aimOfDrawing(view: MoriartyView, stack: Stack): Aim {
  const { web } = view;
  if (stack === 'informant') return { type: 'bridge' };
  const unseen = possibleDraws(view, stack)
    .flat()
    .map((tile) => TILES[tile].borders)
    .join('');
  if (unseen.includes('k') && !linksOf(web, 'moriarty').length) return { type: 'seekMoriarty' };
  const lacking = bordersLacking(view);
  const tile = unsolvedIn(web).find((crime) => {
    const border = TILES[crime].borders.charAt(0);
    return !linksOf(web, crime).length && lacking.includes(border) && unseen.includes(border);
  });
  return tile ? { type: 'seek', tile } : { type: 'reserve' };
}

/** What the turn would achieve with this tile, leaving out aims that do not depend on it. */
function* aimsOfKeeping(view: MoriartyView, kept: Tile): Work<Aim[]> {
  const { moves, board } = yield* planForKeeping(view, kept);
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
export function* hintFor(view: MoriartyView, legalMoves: readonly MoriartyMove[]): Work<Hint> {
  if (view.phase === 'acting') {
    const { moves, board, assessment } = yield* planFor(view);
    return {
      moves: assessment.unsolved ? [...moves, { type: 'endTurn' }] : moves,
      aims: aimsOf(view, board, moves),
    };
  }
  const open = legalMoves.filter(({ type }) => type !== 'show');
  if (!open.length) return { moves: [], aims: [] };
  const move = yield* expertMove(view, open);
  if (move.type === 'draw') return { moves: [move], aims: [aimOfDrawing(view, move.stack)] };
  if (move.type === 'keep' && move.tile)
    return { moves: [move], aims: yield* aimsOfKeeping(view, move.tile) };
  return {
    moves: [move],
    aims: move.type === 'straddle' ? [{ type: 'protect', tile: move.tile }] : [],
  };
}

function boardAfter(board: BoardState, move: MoriartyMove): BoardState {
  if (move.type === 'attach') return { ...board, web: afterAttaching(board, move) };
  if (move.type === 'move') return { ...board, ...afterMove(board, move.to) };
  return move.type === 'jump' ? { ...board, ...afterJump(board, move.to) } : board;
}

/** The aims that change the game, the greatest first. */
const GAINS: Aim['type'][] = ['solve', 'rescue', 'reachMoriarty', 'lead'];

function greatestGain(aims: readonly Aim[]): Aim | undefined {
  return GAINS.flatMap((gain) => aims.filter(({ type }) => type === gain))[0];
}

/** The expert's plan as far as its first attachment, or else as far as the end of its walk. */
export function* nextStepFor(view: MoriartyView, legalMoves: readonly MoriartyMove[]): Work<Step> {
  const { moves, aims } = yield* hintFor(view, legalMoves);
  const final = greatestGain(aims);
  if (view.phase !== 'acting' || moves[0]?.type === 'endTurn')
    return { moves, aim: final ?? aims[0], isEarly: false };
  const attaching = moves.findIndex(({ type }) => type === 'attach');
  const first =
    attaching < 0 ? moves.filter(({ type }) => type !== 'endTurn') : moves.slice(0, attaching + 1);
  const met = aimsOf(view, first.reduce<BoardState>(boardAfter, view), first);
  const gain = greatestGain(met);
  return { moves: first, aim: gain ?? final ?? met[0], isEarly: !gain && !!final };
}
