import { define } from '../../base/define.js';
import { DeadEndDrive } from './dead-end-drive.js';

define('dead-end-drive', DeadEndDrive);

export { DeadEndDrive };
export { registerBot } from '../../base/bot-registry.js';
export type { GameEvents } from '../../table/events.js';
