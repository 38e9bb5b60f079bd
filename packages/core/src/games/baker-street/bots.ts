import { casual } from './casual.js';

export const bots = { casual };
