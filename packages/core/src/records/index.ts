export { decode, encode, LONGEST_CODE } from './code.js';
export { replay } from './replay.js';
