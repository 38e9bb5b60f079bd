import { lineIcon } from '../../../base/art/icons.js';

export const ACTION_ICONS = {
  move: lineIcon(
    'M5 14c-3-9 5-14 5-2v2zm0 3h5q0 4-2.5 4T5 17M14 10c-1-12 8-7 5 0zm0 3h5q0 4-2.5 4T14 13',
  ),
  jump: lineIcon('M3 19Q10-6 19 15m-5-2 5 3 2-6M16 21h6'),
  turn: lineIcon('M19 12a7 7 0 1 1-2.5-5.5L20 9m0-5v5h-5M10 10h4v4h-4z'),
  whole: lineIcon('M3 12h8v8H3zm8 0h8v8h-8zm0 0 4-8 4 8'),
  endTurn: lineIcon('M6 3h12M6 21h12M7 3c0 10 10 8 10 18M17 3c0 10-10 8-10 18'),
  takeBack: lineIcon('M4 9h11a5 5 0 0 1 0 11H9M9 4 4 9l5 5'),
  reveal: lineIcon('M6 3h12v18H6zm6 5 3 4-3 4-3-4z'),
};
