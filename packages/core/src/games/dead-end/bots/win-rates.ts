import type { CasualWinPercent } from '../../../engine/index.js';

/** `npm run bench -- hardness` fails if these are not what it measures. */
export const CASUAL_WIN_PERCENT: CasualWinPercent = {
  random: { 2: 100, 3: 100, 4: 98 },
  expert: { 2: 7, 3: 16, 4: 15 },
};
