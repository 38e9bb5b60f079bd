import { best, ofType, stepwise, type Strategy, type Work } from '../../../engine/index.js';
import { pieceInTurn, removableBy, type BoardState } from '../rules/board-state.js';
import type { Card, Character } from '../rules/cards.js';
import type { MoriartyTypes } from '../rules/definition.js';
import type { MoriartyMove } from '../rules/moves.js';
import { isCrimeBorder, TILES, type Stack, type Tile } from '../rules/tiles.js';
import type { MoriartyView } from '../rules/view.js';
import { LOOSE, without } from '../rules/web.js';
import { assessWeb } from './assess.js';
import { oddsIn } from './card-odds.js';
import { looseCrimeBorders } from './crime-borders.js';
import { possibleDraws } from './draw-odds.js';
import { evaluate, riskOf } from './evaluate.js';
import { planOf, type Plan } from './plans.js';

/** How many webs one plan may evaluate. A phase that compares many plans gives each fewer. */
const STEPS = { acting: 400, keeping: 200, borrowing: 100, drawing: 60 };
/** What a power gains that a plan with no new tile does not show. */
const UNPLANNED_GAIN: Partial<Record<Character, number>> = { holmes: 15, mycroft: 10, adler: 5 };
const NEW_CRIME = 110;

/** The rest of the turn, or the turn that would follow keeping a tile. */
export function* planFor(view: MoriartyView, kept?: Tile | null, steps = STEPS.acting): Work<Plan> {
  const { web, pieces, turn, power, movesLeft, log } = view;
  const board: BoardState = {
    web: kept ? { ...web, [kept]: LOOSE } : web,
    pieces,
    turn,
    power,
    movesLeft,
  };
  const odds = oddsIn(view);
  // Holmes has unlimited moves, so only this stops him walking to and fro.
  const pacing = log.length > 2 && log.slice(-3).every(({ type }) => type === 'move');
  // A captive's tile is for the others, so it is judged by what the next free piece could do.
  if (pieceInTurn(board).kidnapped) {
    const free = [...pieces, ...pieces].findIndex((piece, at) => at > turn && !piece.kidnapped);
    return yield* planOf({ ...board, turn: free % pieces.length }, odds, steps);
  }
  const plan = yield* planOf(board, odds, steps, !pacing);
  return plan.moves.length > view.actionsLeft ? yield* planOf(board, odds, 0, false) : plan;
}

export function planForKeeping(view: MoriartyView, tile: Tile | null): Work<Plan> {
  return planFor(view, tile, STEPS.keeping);
}

/** The mean score of the better of the two tiles that a stack may give. */
function* scoreOfDrawing(view: MoriartyView, stack: Stack): Work<number> {
  const wanted = looseCrimeBorders(view.web);
  const scores = new Map<string, number>();
  // One plan serves for tiles with the same patterns, and one for all that no loose Crime needs.
  function* scoreOf(tile: Tile): Work<number> {
    const patterns = [...new Set(TILES[tile].borders)].sort();
    const isSpare = patterns.some((each) => isCrimeBorder(each) && !wanted.includes(each));
    const key = isSpare ? 'spare' : patterns.join();
    if (!scores.has(key)) scores.set(key, (yield* planFor(view, tile, STEPS.drawing)).score);
    return scores.get(key) as number;
  }
  const pairs = possibleDraws(view, stack);
  let sum = 0;
  for (const [one, other] of pairs) sum += Math.max(yield* scoreOf(one), yield* scoreOf(other));
  return sum / (pairs.length || 1);
}

/** The score of ending the turn now, once Moriarty has taken a tile or with nothing taken. */
export function scoreNow(view: MoriartyView, taken?: Tile): number {
  const web = taken ? without(view.web, taken) : view.web;
  const pieces = view.pieces.map((piece) =>
    piece.tile === taken ? { ...piece, kidnapped: true } : piece,
  );
  return evaluate({ ...view, web, pieces }, assessWeb(web), oddsIn(view));
}

function harmOf(view: MoriartyView, card: Card): number {
  if (card === 'crime') return view.stacks.crime ? NEW_CRIME : Infinity;
  const left = removableBy(view, card).map((tile) => scoreNow(view, tile));
  return left.length ? scoreNow(view) - Math.max(...left) : -Infinity;
}

/** Scores a move of any phase but `acting`, whose moves are planned together. */
export function* scoreOfMove(view: MoriartyView, move: MoriartyMove): Work<number> {
  yield;
  switch (move.type) {
    case 'borrow': {
      const plan = yield* planFor({ ...view, power: move.power }, null, STEPS.borrowing);
      return plan.score + (UNPLANNED_GAIN[move.power] ?? 0);
    }
    case 'draw':
      return yield* scoreOfDrawing(view, move.stack);
    case 'keep':
      return (yield* planForKeeping(view, move.tile)).score;
    case 'straddle':
      return -riskOf(view, assessWeb(view.web), oddsIn(view), [pieceInTurn(view).tile, move.tile]);
    case 'bury':
      return harmOf(view, move.card);
    case 'remove':
      return scoreNow(view, move.tile);
    default:
      return move.type === 'veto' ? -1 : 0;
  }
}

export function* expertMove(
  view: MoriartyView,
  moves: readonly MoriartyMove[],
): Work<MoriartyMove> {
  if (view.phase === 'acting') return (yield* planFor(view)).moves[0] ?? { type: 'endTurn' };
  const [show] = ofType(moves, 'show');
  if (show) return show;
  const scores = new Map<MoriartyMove, number>();
  for (const move of moves) scores.set(move, yield* scoreOfMove(view, move));
  return best(moves, (move) => scores.get(move) as number)[0] as MoriartyMove;
}

export const expert: Strategy<MoriartyTypes> = stepwise<MoriartyTypes>(expertMove);
