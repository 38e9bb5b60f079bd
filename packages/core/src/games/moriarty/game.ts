import { defineGame, type Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { components, type MoriartyComponents } from './components.js';
import { definition, type MoriartyTypes } from './rules/definition.js';

const game: Game<MoriartyTypes> = defineGame({
  ...definition,
  bots,
  table: {
    // Each of Moriarty's cards needs time to be seen.
    beatShare: ({ log }) =>
      ['remove', 'crime', 'unsolved'].includes(log.at(-1)?.type ?? '') ? 1.6 : 0.9,
    hasOpenMoves: true,
    publicMove: (move) => (move.type === 'bury' ? { type: 'bury' } : move),
  },
});

export const moriarty: Game<MoriartyTypes> & MoriartyComponents = Object.assign(game, components);
