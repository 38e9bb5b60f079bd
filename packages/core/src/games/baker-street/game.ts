import { defineGame, type Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { components, type BakerStreetComponents } from './components.js';
import { definition, type BakerStreetTypes } from './rules/definition.js';

const game: Game<BakerStreetTypes> = defineGame({
  ...definition,
  bots,
  table: {
    // A turn is one move, so each needs time to be read.
    beatShare: () => 1.8,
    forbidsTalk: true,
    publicMove: (move) => (move.type === 'pick' ? { type: 'pick' } : move),
  },
});

export const bakerStreet: Game<BakerStreetTypes> & BakerStreetComponents = Object.assign(
  game,
  components,
);
