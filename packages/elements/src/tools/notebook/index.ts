import { define } from '../../base/define.js';
import { ClueNotebook } from './clue-notebook.js';

define('clue-notebook', ClueNotebook);

export { ClueNotebook };
