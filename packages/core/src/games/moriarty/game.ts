import { defineGame, type Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { definition, type MoriartyTypes } from './rules/definition.js';

export const moriarty: Game<MoriartyTypes> = defineGame({
  ...definition,
  bots,
  table: {
    // Each of Moriarty's cards needs time to be seen.
    beatShare: ({ log }) =>
      ['remove', 'crime', 'unsolved'].includes(log.at(-1)?.type ?? '') ? 1.6 : 0.9,
    hasOpenMoves: true,
  },
});
