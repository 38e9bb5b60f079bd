import { define } from '../../base/define.js';
import { MoriartyWeb } from './moriarty-web.js';

define('moriarty-web', MoriartyWeb);

export { MoriartyWeb };
