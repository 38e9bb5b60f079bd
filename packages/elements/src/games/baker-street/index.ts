import { define } from '../../base/define.js';
import { BakerStreetCase } from './baker-street-case.js';

define('baker-street-case', BakerStreetCase);

export { BakerStreetCase };
export { registerBot } from '../../base/bot-registry.js';
export type { GameEvents } from '../../table/events.js';
