import type { CasualWinPercent } from '../../../engine/index.js';

/** `npm run bench -- hardness` fails if these are not what it measures. */
export const CASUAL_WIN_PERCENT: CasualWinPercent = {
  random: { 2: 99, 3: 99, 4: 97, 5: 98, 6: 98 },
  expert: { 2: 8, 3: 6, 4: 3, 5: 2, 6: 2 },
};
