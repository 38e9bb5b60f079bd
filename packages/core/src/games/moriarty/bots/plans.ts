import type { Work } from '../../../engine/index.js';
import { afterJump, afterMove, destinationsOf, isRescuing, jumpsOf } from '../rules/board-state.js';
import type { BoardState } from '../rules/board-state.js';
import type { MoriartyMove } from '../rules/moves.js';
import { tilesIn } from '../rules/web.js';
import { assessWeb, type WebAssessment } from './assess.js';
import { bestAttachment, type Search } from './best-attachment.js';
import type { Odds } from './card-odds.js';
import { evaluate } from './evaluate.js';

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
/** The share of a step that it costs to score a move. */
const COST_OF_A_LOOK = 0.1;

/** A piece that has reached the captives has all but freed them. */
const priority = ({ score, board }: Plan): number =>
  score + (isRescuing(board) && board.movesLeft ? 60 : 0);
const byPriority = (one: Plan, other: Plan): number => priority(other) - priority(one);

/**
 * The best turn found in about so many steps, each one web evaluated. Every attachment must improve the
 * web itself, wherever the pieces stand, so planning afresh after each move cannot go in circles.
 */
export function* planOf(start: BoardState, odds: Odds, steps: number, mayMove = true): Work<Plan> {
  const cost = Math.max(1, tilesIn(start.web).length / TILES_IN_A_STEP);
  const search: Search = { odds, steps, cost, sketches: new Map() };
  const planned = (moves: MoriartyMove[], board: BoardState, assessment: WebAssessment): Plan => ({
    moves,
    board,
    assessment,
    score: evaluate(board, assessment, odds) - COST_OF_A_MOVE * moves.length,
  });

  /** Makes the best attachment where the piece stands, for as long as one helps. */
  function* build(plan: Plan, rearranging: boolean): Work<Plan> {
    const { board, assessment, moves } = plan;
    if (search.steps <= 0 || !assessment.unsolved) return plan;
    const next = yield* bestAttachment(board, assessment, search, rearranging);
    if (!next) return plan;
    const move: MoriartyMove = { type: 'attach', ...next.attachment };
    const longer = planned([...moves, move], { ...board, web: next.web }, next.assessment);
    return yield* build(longer, false);
  }

  function* legsFrom({ moves, board, assessment }: Plan): Work<Plan[]> {
    const walks = destinationsOf(board);
    search.steps -= cost * COST_OF_A_LOOK * walks.length;
    const legs: Plan[] = [];
    for (const to of new Set([...walks, ...jumpsOf(board)])) {
      const type = walks.includes(to) ? 'move' : 'jump';
      const moved = (type === 'move' ? afterMove : afterJump)(board, to);
      legs.push(planned([...moves, { type, to }], { ...board, ...moved }, assessment));
      yield;
    }
    return legs;
  }

  let best = planned([], start, assessWeb(start.web));
  const consider = (plan: Plan): Plan => {
    if (plan.score > best.score) best = plan;
    return plan;
  };
  const still = best;
  const built = consider(yield* build(yield* build(still, false), true));
  // What is built here may be in the way of something better, so the bare move is tried too.
  let beam = built.moves.length ? [built, still] : [still];
  if (!mayMove) beam = beam.slice(0, -1);
  for (let leg = 0; leg < MOST_LEGS && best.assessment.unsolved; leg++) {
    // Two legs are always tried, since a rescue needs them and they cost little.
    if (leg > 1 && search.steps <= 0) break;
    const next: Plan[] = [];
    for (const plan of beam) {
      const legs = (yield* legsFrom(plan)).map(consider).sort(byPriority);
      for (const moved of legs) next.push(consider(yield* build(moved, false)));
    }
    beam = next.sort(byPriority).slice(0, BEAM);
    if (beam[0]) beam[0] = consider(yield* build(beam[0], true));
  }
  return best;
}
