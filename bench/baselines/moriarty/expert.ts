import { best, ofType, type Strategy } from '../../../packages/core/src/engine/index.js';
import {
  isProtected,
  pieceInTurn,
  removableBy,
  type BoardState,
} from '../../../packages/core/src/games/moriarty/rules/board-state.js';
import type { MoriartyTypes } from '../../../packages/core/src/games/moriarty/rules/definition.js';
import type { MoriartyMove } from '../../../packages/core/src/games/moriarty/rules/moves.js';
import { planOf, type Plan } from './plans.js';
import {
  isEvidence,
  TILES,
  tilesOf,
  type Stack,
  type Tile,
} from '../../../packages/core/src/games/moriarty/rules/tiles.js';
import type { MoriartyView } from '../../../packages/core/src/games/moriarty/rules/view.js';
import { LOOSE, tilesIn, without } from '../../../packages/core/src/games/moriarty/rules/web.js';
import {
  freeCrimeBorders,
  looseCrimeBorders,
  oddsOf,
  riskAt,
  assessWeb,
  evaluate,
  type Odds,
} from './evaluate.js';

/** How many webs one decision may evaluate. */
const STEPS = 400;

/** Mycroft's power knows the very cards to come. */
export function oddsIn({ discards, foreseen }: MoriartyView): Odds {
  const odds = oddsOf(discards);
  for (const card of foreseen) odds[card] = 1;
  return odds;
}

/** The rest of the turn, or the turn that would follow keeping a tile. */
export function planFor(view: MoriartyView, kept?: Tile | null, steps = STEPS): Plan {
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
    return planOf({ ...board, turn: free % pieces.length }, odds, steps);
  }
  const plan = planOf(board, odds, steps, !pacing);
  return plan.moves.length > view.actionsLeft ? planOf(board, odds, 0, false) : plan;
}

export function planForKeeping(view: MoriartyView, tile: Tile | null): Plan {
  return planFor(view, tile, STEPS / 2);
}

/** The borders of the loose Crimes that no Evidence on the table could take. */
export function bordersLacking({ web }: BoardState): string {
  let lacking = looseCrimeBorders(web);
  for (const tile of tilesIn(web).filter(isEvidence))
    for (const border of freeCrimeBorders(web, tile)) lacking = lacking.replace(border, '');
  return lacking;
}

/** What a draw may be expected to bring: it tries a tile that is wanted, and one that is not. */
function scoreOfDrawing(view: MoriartyView, stack: Stack): number {
  const { web, tops, step } = view;
  const sought = [...(stack === 'location' ? 'k' : bordersLacking(view))];
  const isWanted = (tile: Tile): boolean =>
    sought.some((border) => TILES[tile].borders.includes(border));
  const unseen = tilesOf(stack).filter((tile) => !web[tile]);
  const top = tops.find((tile) => TILES[tile].kind === stack);
  const others = unseen.filter((tile) => !isWanted(tile));
  const tried = (tiles: Tile[]): number =>
    planFor(view, top && tiles.includes(top) ? top : tiles[step % tiles.length], STEPS / 6).score;
  if (others.length === unseen.length) return tried(unseen);
  const second = Math.max(0, others.length - 1) / Math.max(1, unseen.length - 1);
  const miss = second * (top ? Number(!isWanted(top)) : others.length / unseen.length);
  return (1 - miss) * tried(unseen.filter(isWanted)) + (miss && miss * tried(others));
}

/** Scores the moves of any phase but `acting`, whose moves are planned together. */
export function moveScorer(view: MoriartyView): (move: MoriartyMove) => number {
  const { web } = view;
  const odds = oddsIn(view);
  const assessment = assessWeb(web);
  const scoreWithout = (tile: Tile): number => {
    const after = without(web, tile);
    const pieces = view.pieces.map((piece) =>
      piece.tile === tile ? { ...piece, kidnapped: true } : piece,
    );
    return evaluate({ ...view, web: after, pieces }, assessWeb(after), odds);
  };

  return (move) => {
    switch (move.type) {
      case 'borrow':
        // Mycroft's gain comes after the turn, and Irene Adler's before it.
        return (
          planFor({ ...view, power: move.power }, null, STEPS / 4).score +
          ({ holmes: 15, mycroft: 10, adler: 5 }[move.power as string] ?? 0)
        );
      case 'draw':
        return scoreOfDrawing(view, move.stack);
      case 'keep':
        return planForKeeping(view, move.tile).score;
      case 'straddle':
        return isEvidence(move.tile) && !isProtected(view, move.tile)
          ? riskAt(view, assessment, odds, move.tile)
          : 0;
      case 'bury':
        if (move.card === 'crime') return view.stacks.crime ? 110 : Infinity;
        return Math.min(
          ...removableBy(view, move.card).map(
            (tile) => evaluate(view, assessment, odds) - scoreWithout(tile),
          ),
          removableBy(view, move.card).length ? Infinity : -Infinity,
        );
      case 'remove':
        return scoreWithout(move.tile);
      default:
        return move.type === 'veto' ? -1 : 0;
    }
  };
}

export function expertMove(view: MoriartyView, moves: readonly MoriartyMove[]): MoriartyMove {
  if (view.phase === 'acting') return planFor(view).moves[0] ?? { type: 'endTurn' };
  return ofType(moves, 'show')[0] ?? (best(moves, moveScorer(view))[0] as MoriartyMove);
}

export const expert: Strategy<MoriartyTypes> = { choose: expertMove };
