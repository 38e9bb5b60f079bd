import { DeductionPuzzle as Element } from '@deerstalker/elements/deduction-puzzle';
import { componentOf, ERROR_EVENTS, type Component } from './component.js';

export const DeductionPuzzle: Component<Element> = componentOf('deduction-puzzle', Element, {
  ...ERROR_EVENTS,
  onPuzzleSolved: 'puzzle-solved',
  onPuzzleProgress: 'puzzle-progress',
  onPuzzleStatement: 'puzzle-statement',
});
