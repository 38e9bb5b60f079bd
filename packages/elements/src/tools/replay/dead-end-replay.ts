import '../../games/dead-end/dead-end-drive.js';
import './define-replay.js';
