import { lineIcon } from '../../../base/art/icons.js';

export const ACTION_ICONS = {
  roll: lineIcon('M4 4h16v16H4zM8.5 8.5h.1m3.4 3.5h.1m3.4 3.5h.1'),
  takePassage: lineIcon('M4 21V10C4 0 20 0 20 10v11zm4-4h12m-9-4h9m-6-4h6'),
  suggest: lineIcon('M3 3h18v14H11l-5 4v-4H3zm6.5 5c0-3 5-3 5 0L12 10.5m0 3v.1'),
  accuse: lineIcon('M3 6h18v13H3zl9 8 9-8m-11 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0'),
};
