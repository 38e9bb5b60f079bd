import '../../games/clue/clue-board.js';
import './define-replay.js';
