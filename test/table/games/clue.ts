import { clue, type ClueMove } from '../../../packages/core/src/index.js';
import '../../../packages/elements/src/games/clue/index.js';
import { action, type Driver } from '../driver.js';

const card = (id: string) => `[data-card="${id}"]`;

export default {
  game: clue,
  tag: 'clue-board',
  attributes: ({ suspects }: { suspects: string[] }) => ({ suspects: suspects.join(', ') }),
  async perform(move: ClueMove, press, twin) {
    switch (move.type) {
      case 'move': {
        const { to } = move;
        return press(`[data-place="${typeof to === 'string' ? to : `${to.x},${to.y}`}"]`);
      }
      case 'show':
        return press(card(move.card));
      case 'suggest':
        if (twin.phase === 'starting') await press(action('suggest'));
        for (const id of [move.suspect, move.weapon]) await press(card(id));
        return press(action('send-suggest'));
      case 'accuse':
        await press(action('accuse'));
        for (const id of [move.suspect, move.weapon, move.room]) await press(card(id));
        await press(action('send-accuse'));
        return press(action('confirm'));
      default:
        return press(action(move.type));
    }
  },
} satisfies Driver;
