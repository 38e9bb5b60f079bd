// Each expected error proves that a type is not `any`.
import { ClueBoard, DeadEndDrive, DeductionPuzzle } from 'deerstalker/react';

export const uses = [
  <ClueBoard noSave ref={(board) => void board?.session.current.view?.suspects} />,
  <DeductionPuzzle level="2" onPuzzleSolved={({ detail }) => detail.score.toFixed()} />,
  // @ts-expect-error There is no such pace.
  <ClueBoard pace="warp" />,
  // @ts-expect-error There is no such pace.
  <clue-board pace="warp" />,
  // @ts-expect-error That is a field of Clue's view.
  <DeadEndDrive onGameMove={({ detail }) => detail.view.suspects} />,
  // @ts-expect-error That is a field of Clue's view.
  <dead-end-drive ongame-move={({ detail }) => detail.view.suspects} />,
];
