import { define } from '../../base/define.js';
import { DeadEndDrive } from './dead-end-drive.js';

define('dead-end-drive', DeadEndDrive);

export { DeadEndDrive };
