import { defineGame, type Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { definition, type BakerStreetTypes } from './rules/definition.js';

export const bakerStreet: Game<BakerStreetTypes> = defineGame({
  ...definition,
  bots,
  table: {
    // A turn is one move, so each needs time to be read.
    beatShare: () => 1.8,
    forbidsTalk: true,
  },
});
