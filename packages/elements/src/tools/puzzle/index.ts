import { define } from '../../base/define.js';
import { DeductionPuzzle } from './deduction-puzzle.js';

define('deduction-puzzle', DeductionPuzzle);

export { DeductionPuzzle };
export type { PuzzleEvents } from './events.js';
