import { MoriartyWeb } from '../../games/moriarty/moriarty-web.js';
import { presenter } from '../../games/moriarty/presenter.js';
import { review } from '../../games/moriarty/review.js';
import { addGame } from './add-game.js';

addGame(presenter, review, MoriartyWeb.styles);
