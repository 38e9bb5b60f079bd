import type { Game } from '../engine/index.js';
import { bakerStreet } from './baker-street/index.js';
import { clue } from './clue/index.js';
import { deadEnd } from './dead-end/index.js';
import { moriarty } from './moriarty/index.js';

export const games: readonly Game[] = [clue, bakerStreet, deadEnd, moriarty];
