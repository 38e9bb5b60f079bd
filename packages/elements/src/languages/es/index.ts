import { listOf, registerLanguage } from '../../i18n/language.js';
import { spanish } from './spanish.js';

registerLanguage('es', spanish);
// The first list is slow to make, so it is made now, and not in the middle of a move.
listOf('es', []);
