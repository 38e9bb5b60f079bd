import { DeadEndDrive } from '../../games/dead-end/dead-end-drive.js';
import { presenter } from '../../games/dead-end/presenter.js';
import { review } from '../../games/dead-end/review.js';
import { addGame } from './add-game.js';

addGame(presenter, review, DeadEndDrive.styles);
