import type { CSSResultGroup } from 'lit';
import { BakerStreetCase } from '../../games/baker-street/baker-street-case.js';
import { presenter as bakerStreet } from '../../games/baker-street/presenter.js';
import { ClueBoard } from '../../games/clue/clue-board.js';
import { presenter as clue } from '../../games/clue/presenter.js';
import { DeadEndDrive } from '../../games/dead-end/dead-end-drive.js';
import { presenter as deadEnd } from '../../games/dead-end/presenter.js';
import { MoriartyWeb } from '../../games/moriarty/moriarty-web.js';
import { presenter as moriarty } from '../../games/moriarty/presenter.js';
import type { BoardTypes, Presenter } from '../../table/presenter.js';

export interface Board {
  presenter: Presenter<BoardTypes>;
  styles: CSSResultGroup;
}

export const BOARDS = [
  { presenter: clue, styles: ClueBoard.styles },
  { presenter: bakerStreet, styles: BakerStreetCase.styles },
  { presenter: deadEnd, styles: DeadEndDrive.styles },
  { presenter: moriarty, styles: MoriartyWeb.styles },
] as unknown as Board[];
