export { decode, encode, LONGEST_CODE } from './code.js';
export { checkRecord, replay } from './replay.js';
export { timelineOf, type Timeline } from './timeline.js';
