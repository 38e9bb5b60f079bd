import type { Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { clueRules, type ClueTypes } from './rules/definition.js';

export const clue: Game<ClueTypes> = { ...clueRules, bots };
