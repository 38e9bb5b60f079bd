import { BakerStreetCase } from '../../games/baker-street/baker-street-case.js';
import { presenter } from '../../games/baker-street/presenter.js';
import { review } from '../../games/baker-street/review.js';
import { addGame } from './add-game.js';

addGame(presenter, review, BakerStreetCase.styles);
