import { defineGame, type Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { components, type DeadEndComponents } from './components.js';
import { definition, type DeadEndTypes } from './rules/definition.js';

/** In beats, how long a trap takes to be seen springing. */
const SPRINGING = 2.8;

const game: Game<DeadEndTypes> = defineGame({
  ...definition,
  bots,
  table: {
    beatShare: ({ log }) =>
      log.findLast(({ type }) => type !== 'out' && type !== 'portrait')?.type === 'spring'
        ? SPRINGING
        : 0.9,
    maybeForced: ['draw', 'keep'],
    publicMove: (move) => move,
  },
});

export const deadEnd: Game<DeadEndTypes> & DeadEndComponents = Object.assign(game, components);
