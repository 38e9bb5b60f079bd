import type { CasualWinPercent } from '../../../engine/index.js';

/** `npm run bench -- hardness` fails if these are not what it measures. */
export const CASUAL_WIN_PERCENT: CasualWinPercent = {
  random: { 2: 0, 3: 0, 4: 0 },
  expert: { 2: 0, 3: 0, 4: 0 },
};
