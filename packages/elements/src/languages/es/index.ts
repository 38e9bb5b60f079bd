import { registerLanguage } from '../../i18n/language.js';
import { spanish } from './spanish.js';

registerLanguage('es', spanish);
