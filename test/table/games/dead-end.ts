import { deadEnd, markAt } from '../../../packages/core/src/games/dead-end/index.js';
import type { DeadEndMove, DeadEndView } from '../../../packages/core/src/index.js';
import '../../../packages/elements/src/games/dead-end/index.js';
import { action, type Driver } from '../driver.js';

export const pawn = (heir: string) => `[data-heir="${heir}"]`;
export const square = ({ x, y }: { x: number; y: number }) => `[data-place="${x},${y}"]`;

export default {
  game: deadEnd,
  tag: 'dead-end-drive',
  attributes: () => ({}),
  async perform(move: DeadEndMove, press, twin) {
    const seat = twin.toMove!;
    const { owners, moved, phase, detective, favourite } = twin.view(seat) as DeadEndView;
    if (move.type === 'move') {
      const offered = twin.legalMoves(seat) as (typeof move)[];
      await press(pawn(move.heir));
      if (offered.some(({ steps }) => steps < move.steps)) await press(action(`use-${move.steps}`));
      await press(square(move.to));
      if (markAt(move.to) === 'D' && owners[move.heir] !== seat) await press(action('confirm'));
    } else if (move.type === 'spring') {
      await press(phase === 'trapping' ? `[data-card="${move.card}"]` : action('spring'));
      if (owners[moved!] === seat) await press(action('confirm'));
    } else {
      await press(action(move.type));
      const mayLose = detective <= 3 && owners[favourite] !== seat;
      if (move.type === 'draw' && mayLose && twin.legalMoves(seat).length > 1)
        await press(action('confirm'));
    }
  },
} satisfies Driver;
