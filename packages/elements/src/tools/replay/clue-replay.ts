import { readDeck } from '../../clue-shared/decks.js';
import { ClueBoard } from '../../games/clue/clue-board.js';
import { presenter } from '../../games/clue/presenter.js';
import { review } from '../../games/clue/review.js';
import { skinOf } from '../../games/clue/skin.js';
import { addGame } from './add-game.js';

addGame(presenter, review, ClueBoard.styles, (element) => skinOf(readDeck(element)));
