import { lineIcon } from '../base/art/icons.js';

export const REVIEW_ICONS = {
  arrow: lineIcon('M5 19 19 5m-9 0h9v9'),
  branch: lineIcon('M7 21V3m0 13q0-6 12-7m-4-4 4 4-4 4'),
  clear: lineIcon('M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14'),
  comment: lineIcon('M3 4h18v12H11l-5 5v-5H3zm4 4h10M7 12h6'),
  embed: lineIcon('M8 7l-5 5 5 5m8-10 5 5-5 5M13.5 4l-3 16'),
  enlarge: lineIcon('M3 9V3h6m6 0h6v6m0 6v6h-6m-6 0H3v-6'),
  light: lineIcon(
    'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10 2 2M5 19l2-2M17 7l2-2',
  ),
  pause: lineIcon('M8 5v14m8-14v14'),
  question: lineIcon('M7.5 8a4.5 4.5 0 1 1 6.5 4q-2 1-2 3.5m0 4v.5'),
  shrink: lineIcon('M3 9h6V3m6 0v6h6m0 6h-6v6m-6 0v-6H3'),
};
