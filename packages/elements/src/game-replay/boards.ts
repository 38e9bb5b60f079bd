import type { CSSResultGroup } from 'lit';
import { BakerStreetCase } from '../baker-street-case/baker-street-case.js';
import { presenter as bakerStreet } from '../baker-street-case/presenter.js';
import { ClueBoard } from '../clue-board/clue-board.js';
import { presenter as clue } from '../clue-board/presenter.js';
import { DeadEndDrive } from '../dead-end-drive/dead-end-drive.js';
import { presenter as deadEnd } from '../dead-end-drive/presenter.js';
import { MoriartyWeb } from '../moriarty-web/moriarty-web.js';
import { presenter as moriarty } from '../moriarty-web/presenter.js';
import type { BoardTypes, Presenter } from '../table/presenter.js';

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
