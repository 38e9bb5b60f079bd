import { defineGame, type Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { components, type ClueComponents } from './components.js';
import { definition, type ClueTypes } from './rules/definition.js';

const game: Game<ClueTypes> = defineGame({
  ...definition,
  bots,
  table: {
    // A suggestion needs time to be read; a roll or the end of a turn does not.
    beatShare: ({ phase, log }) =>
      log.at(-1)?.type === 'suggest' ? 1.5 : phase === 'starting' ? 0.4 : 0.8,
    maybeForced: ['show'],
    publicMove: (move) => (move.type === 'show' ? { type: 'show' } : move),
  },
});

export const clue: Game<ClueTypes> & ClueComponents = Object.assign(game, components);
