import { define } from '../../base/define.js';
import { MoriartyWeb } from './moriarty-web.js';

define('moriarty-web', MoriartyWeb);

export { MoriartyWeb };
export { registerBot } from '../../base/bot-registry.js';
export type { GameEvents } from '../../table/events.js';
