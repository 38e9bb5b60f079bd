import { casual } from './casual.js';
import { expert } from './expert.js';

export const bots = { casual, expert };
