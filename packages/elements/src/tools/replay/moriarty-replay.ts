import '../../games/moriarty/moriarty-web.js';
import './define-replay.js';
