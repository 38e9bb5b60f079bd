export { decode, encode, gameOfCode, gameMark, LONGEST_CODE } from './code.js';
export { checkRecord, replay } from './replay.js';
export { timelineOf, type Timeline } from './timeline.js';
export { emptyComment, formatComments, headingsOf, isEmpty, parseComments } from './comments.js';
export {
  LONGEST_COMMENTS,
  NO_QUESTION,
  type Comment,
  type CommentFault,
  type Question,
} from './comments.js';
export { moveText, namedBy, squareName, wordsOf } from './move-text.js';
export { inOrder, movesOf, provenMistake, type PlayedMove } from './turning-points.js';
export type { GameSummary, Series, TurningPoint } from './turning-points.js';
export { judgeMove, movesNamed, type Verdict } from './verdict.js';
