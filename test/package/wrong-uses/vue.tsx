// Each expected error proves that a type is not `any`.
import type {} from 'deerstalker/vue';

export const uses = [
  <clue-board pace="quick" onGameMove={({ detail }) => detail.view.suspects} />,
  // @ts-expect-error There is no such pace.
  <clue-board pace="warp" />,
  // @ts-expect-error That is a field of Clue's view.
  <dead-end-drive onGameMove={({ detail }) => detail.view.suspects} />,
];
