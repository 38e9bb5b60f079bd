import type { Game } from '../../engine/index.js';
import { bots } from './bots/index.js';
import { deadEndRules, type DeadEndTypes } from './rules/definition.js';

export const deadEnd: Game<DeadEndTypes> = { ...deadEndRules, bots };
