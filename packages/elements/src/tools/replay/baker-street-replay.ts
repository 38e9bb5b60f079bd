import '../../games/baker-street/baker-street-case.js';
import './define-replay.js';
