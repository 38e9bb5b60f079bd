import { pieceInTurn, type BoardState } from '../rules/board-state.js';
import type { Card } from '../rules/cards.js';
import { TILES, type Tile } from '../rules/tiles.js';
import { linksOf } from '../rules/web.js';
import { WON, type WebAssessment } from './assess.js';
import type { Odds } from './card-odds.js';
import { WEIGHTS } from './weights.js';

const GREATEST_CHANCE = 0.7;

/** What Moriarty's coming cards may be expected to cost, were these tiles `guarded` as well. */
export function riskOf(
  { web, pieces }: BoardState,
  { stakes, unsolved }: WebAssessment,
  odds: Odds,
  guarded: readonly Tile[] = [],
): number {
  const cardsAhead = 1 + 1.5 * unsolved;
  let risk = 0;
  /** A loss is `Infinity` where the card has nothing to take. */
  function count(card: Card, soon: number, later: number): void {
    const chance = odds.get(card);
    if (!chance) return;
    if (soon < Infinity) risk += Math.min(GREATEST_CHANCE, chance.soon * cardsAhead) * soon;
    if (later < Infinity) risk += WEIGHTS.laterRisk * chance.later * cardsAhead * later;
  }

  // Where several tiles qualify, the player gives up the cheapest.
  let informant = Infinity;
  let informantLater = Infinity;
  let orphan = Infinity;
  for (const { tile, own, cut } of stakes) {
    const loss = own + WEIGHTS.cutOff * cut;
    let standing = 0;
    let isGuarded = guarded.includes(tile);
    for (const piece of pieces) {
      if (piece.tile === tile) standing++;
      if (piece.guarding.includes(tile)) isGuarded = true;
    }
    const soon = isGuarded || standing > 1 ? Infinity : loss + standing * WEIGHTS.captive;
    if (TILES[tile].kind === 'informant') {
      informant = Math.min(informant, soon);
      informantLater = Math.min(informantLater, loss);
    } else count(tile, soon, loss);
    if (!linksOf(web, tile).length) orphan = Math.min(orphan, soon);
  }
  count('informant', informant, informantLater);
  count('orphan', orphan, Infinity);
  return risk;
}

/** The score of ending a turn in this position. */
export function evaluate(board: BoardState, assessment: WebAssessment, odds: Odds): number {
  const { web, pieces, power } = board;
  const { progress, unsolved, stakes } = assessment;
  if (!unsolved) return WON;
  let score = progress;
  for (const { kidnapped, tile } of pieces) {
    if (kidnapped) {
      score -= WEIGHTS.captive;
      continue;
    }
    if (tile !== 'moriarty' && !stakes.some((each) => each.isJoined && each.tile === tile))
      score -= WEIGHTS.astray;
    if (!linksOf(web, tile).length) score -= WEIGHTS.stranded;
  }
  if (power !== 'watson') return score - riskOf(board, assessment, odds);
  const { tile } = pieceInTurn(board);
  const straddles = [tile, ...linksOf(web, tile)];
  return score - Math.min(...straddles.map((to) => riskOf(board, assessment, odds, [tile, to])));
}
