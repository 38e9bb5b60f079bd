import { moriarty, type MoriartyMove } from '../../../packages/core/src/index.js';
import type { MoriartyOptions } from '../../../packages/core/src/games/moriarty/rules/setup.js';
import '../../../packages/elements/src/games/moriarty/index.js';
import { placingOf } from '../../../packages/elements/src/games/moriarty/placing.js';
import { action, type Driver } from '../driver.js';

const tag = 'moriarty-web';
const MOST_EDGES = 6;

export const tile = (name: string) => `[data-tile="${name}"]`;

export default {
  game: moriarty,
  tag,
  hasOpenMoves: true,
  attributes: ({ characters = [], advanced, first = 0 }: Partial<MoriartyOptions>) => ({
    ...(characters.length && { characters: characters.join() }),
    difficulty: advanced ? 'advanced' : 'standard',
    first: String(first + 1),
  }),
  async perform(move: MoriartyMove, press, twin) {
    if (move.type === 'attach') {
      await press(tile(move.tile));
      const seen = { view: twin.view(twin.toMove!), moves: twin.legalMoves(twin.toMove!) };
      const offer = (turns: number, whole?: boolean) =>
        placingOf({ ...seen, draft: { kind: 'tile', tile: move.tile, turns, whole } } as never);
      const shows = (turns: number) =>
        offer(turns, move.whole).ghosts.some(
          (ghost) => ghost.move.onto === move.onto && ghost.move.edge === move.edge,
        );
      if (offer(0).whole === !move.whole) await press(action('whole'));
      for (let turns = 0; !shows(turns) && turns < MOST_EDGES; turns++) await press(action('turn'));
      await press(`[data-ghost="${move.onto} ${move.edge} ${move.whole}"]`);
    } else if (move.type === 'move' || move.type === 'jump') {
      await press(tile(move.to));
      await press(action(move.type));
    } else if (move.type === 'straddle' || move.type === 'remove') await press(tile(move.tile));
    else await press(action(Object.values(move).join('-')));
  },
} satisfies Driver;
