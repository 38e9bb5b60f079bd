import { best, ofType, type Random, type Strategy } from '../../../engine/index.js';
import { afterAttaching, attachmentsOf, type Attachment } from '../rules/attaching.js';
import { afterMove, isRescuing, pieceInTurn, type BoardState } from '../rules/board-state.js';
import type { MoriartyTypes } from '../rules/definition.js';
import type { MoriartyMove } from '../rules/moves.js';
import { TILES, tilesOf, type Stack } from '../rules/tiles.js';
import type { MoriartyView } from '../rules/view.js';
import { groupOf, linksOf, tilesIn } from '../rules/web.js';
import { progressOf } from './progress.js';

/** The first attachment that helps. It never takes its own group apart. */
function helpful(board: BoardState, progress: number): Attachment | undefined {
  const own = groupOf(board.web, pieceInTurn(board).tile);
  return tilesIn(board.web)
    .flatMap((tile) => (own.includes(tile) ? [] : attachmentsOf(board, tile, own)))
    .find((attachment) => progressOf(afterAttaching(board, attachment)) > progress);
}

/**
 * The rulebook's hints: Locations until one reaches Moriarty, then Witnesses and Clues. A black
 * Location needs a bridge to those, so it keeps an Informant on the table.
 */
function stacksWanted({ web }: BoardState): Stack[] {
  if (!tilesOf('informant').some((tile) => web[tile])) return ['informant'];
  return linksOf(web, 'moriarty').length ? ['witness', 'clue'] : ['location'];
}

function choose(view: MoriartyView, moves: readonly MoriartyMove[], random: Random): MoriartyMove {
  if (view.phase === 'acting') {
    if (!view.actionsLeft) return { type: 'endTurn' };
    const progress = progressOf(view.web);
    const attachment = helpful(view, progress);
    if (attachment) return { type: 'attach', ...attachment };
    const walks = ofType(moves, 'move');
    const rescue = view.movesLeft > 1 && view.pieces.some(({ kidnapped }) => kidnapped);
    return (
      walks.find(({ to }) => helpful({ ...view, ...afterMove(view, to) }, progress)) ??
      walks.find(({ to }) => isRescuing(view) || (rescue && to === 'moriarty')) ?? {
        type: 'endTurn',
      }
    );
  }
  const wanted = stacksWanted(view);
  return random.pick(
    best(moves, (move) =>
      Number(
        move.type === 'draw'
          ? wanted.includes(move.stack)
          : move.type === 'keep'
            ? move.tile && TILES[move.tile].borders.includes('k')
            : move.type === 'approve',
      ),
    ),
  );
}

export const casual: Strategy<MoriartyTypes> = { choose };
