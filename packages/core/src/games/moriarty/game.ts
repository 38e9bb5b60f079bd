import type { Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { moriartyRules, type MoriartyTypes } from './rules/definition.js';

export const moriarty: Game<MoriartyTypes> = { ...moriartyRules, bots };
