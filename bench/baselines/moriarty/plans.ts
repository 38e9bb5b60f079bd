import {
  afterAttaching,
  attachmentsOf,
} from '../../../packages/core/src/games/moriarty/rules/attaching.js';
import {
  afterJump,
  afterMove,
  destinationsOf,
  isRescuing,
  jumpsOf,
} from '../../../packages/core/src/games/moriarty/rules/board-state.js';
import {
  pieceInTurn,
  type BoardState,
} from '../../../packages/core/src/games/moriarty/rules/board-state.js';
import type { MoriartyMove } from '../../../packages/core/src/games/moriarty/rules/moves.js';
import { isEvidence, TILES } from '../../../packages/core/src/games/moriarty/rules/tiles.js';
import { groupOf, linksOf, tilesIn } from '../../../packages/core/src/games/moriarty/rules/web.js';
import { assessWeb, WON, evaluate, type Odds, type WebAssessment } from './evaluate.js';

export interface Plan {
  moves: MoriartyMove[];
  /** As the moves leave it. */
  board: BoardState;
  assessment: WebAssessment;
  score: number;
}

/** So that a plan has no move that gains nothing. */
const COST_OF_A_MOVE = 0.5;
const BEAM = 2;
const MOST_LEGS = 5;
/** A web with more tiles than this costs more than one step to evaluate. */
const TILES_IN_A_STEP = 16;
/** The share of a step that it costs to look where a tile fits, or to score a move. */
const COST_OF_A_LOOK = 0.1;

/**
 * The best turn found in about so many steps, each one web evaluated. Every attachment must improve the
 * web itself, wherever the pieces stand, so planning afresh after each move cannot go in circles.
 */
export function planOf(start: BoardState, odds: Odds, steps: number, mayMove = true): Plan {
  const cost = Math.max(1, tilesIn(start.web).length / TILES_IN_A_STEP);
  const planned = (moves: MoriartyMove[], board: BoardState, assessment: WebAssessment): Plan => ({
    moves,
    board,
    assessment,
    score: evaluate(board, assessment, odds) - COST_OF_A_MOVE * moves.length,
  });
  const strength = (board: BoardState, assessment: WebAssessment): number =>
    evaluate({ ...board, pieces: [] }, assessment, odds);

  /** Makes the best attachment where the piece stands, for as long as one helps. */
  function build(plan: Plan, rearranging: boolean): Plan {
    if (steps <= 0) return plan;
    const { board, assessment, moves } = plan;
    const own = groupOf(board.web, pieceInTurn(board).tile);
    let most = strength(board, assessment) + 2 * COST_OF_A_MOVE;
    let chosen: Parameters<typeof planned> | undefined;
    const tried = new Set<string>();
    for (const tile of tilesIn(board.web)) {
      if (steps <= 0 || most >= WON) break;
      if (!rearranging && own.includes(tile)) continue;
      // One loose Crime is as good as another with its border.
      if (!isEvidence(tile) && !linksOf(board.web, tile).length) {
        if (tried.has(TILES[tile].borders)) continue;
        tried.add(TILES[tile].borders);
      }
      steps -= cost * COST_OF_A_LOOK;
      const ways: string[] = [];
      for (const attachment of attachmentsOf(board, tile, own)) {
        // A tile's edges of one pattern seldom differ enough to be worth a step each.
        const way = `${attachment.onto}${attachment.whole}${TILES[tile].borders[attachment.edge]}`;
        if (ways.filter((each) => each === way).length > 1) continue;
        ways.push(way);
        steps -= cost;
        const next = { ...board, web: afterAttaching(board, attachment) };
        const seen = assessWeb(next.web);
        // Risk only lowers a web's score, so most need no further evaluation.
        if (seen.progress <= most) continue;
        const value = strength(next, seen);
        if (value <= most) continue;
        most = value;
        chosen = [[...moves, { type: 'attach', ...attachment }], next, seen];
      }
    }
    return chosen ? build(planned(...chosen), false) : plan;
  }

  function legsFrom({ moves, board, assessment }: Plan): Plan[] {
    const walks = destinationsOf(board);
    steps -= cost * COST_OF_A_LOOK * walks.length;
    const leg = (move: MoriartyMove, moved: Partial<BoardState>): Plan =>
      planned([...moves, move], { ...board, ...moved }, assessment);
    return [
      ...walks.map((to) => leg({ type: 'move', to }, afterMove(board, to))),
      ...jumpsOf(board)
        .filter((to) => !walks.includes(to))
        .map((to) => leg({ type: 'jump', to }, afterJump(board, to))),
    ];
  }

  // A piece that has reached the captives has all but freed them.
  const priority = ({ score, board }: Plan): number =>
    score + (isRescuing(board) && board.movesLeft ? 60 : 0);
  const byPriority = (one: Plan, other: Plan): number => priority(other) - priority(one);

  let best = planned([], start, assessWeb(start.web));
  const consider = (plan: Plan): Plan => {
    if (plan.score > best.score) best = plan;
    return plan;
  };
  const still = best;
  const built = consider(build(build(still, false), true));
  // What is built here may be in the way of something better, so the bare move is tried too.
  let beam = built.moves.length ? [built, still] : [still];
  if (!mayMove) beam = beam.slice(0, -1);
  for (let leg = 0; leg < MOST_LEGS && best.assessment.unsolved; leg++) {
    // Two legs are always tried, since a rescue needs them and they cost little.
    if (leg > 1 && steps <= 0) break;
    beam = beam
      .flatMap((plan) => legsFrom(plan).map(consider).sort(byPriority))
      .map((plan) => consider(build(plan, false)))
      .sort(byPriority)
      .slice(0, BEAM)
      .map((plan, rank) => (rank ? plan : consider(build(plan, true))));
  }
  return best;
}
