import { registerLanguage } from '../../host/language.js';
import { spanish } from './spanish.js';

registerLanguage('es', spanish);
