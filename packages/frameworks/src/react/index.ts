import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementsByTag, EventsOf, OurElement, PropertiesOf } from '../types/element-types.js';

// One module for each, so that a bundler leaves out the elements that are not used.
export { BakerStreetCase } from './baker-street-case.js';
export { ClueBoard } from './clue-board.js';
export { ClueNotebook } from './clue-notebook.js';
export { DeadEndDrive } from './dead-end-drive.js';
export { DeductionPuzzle } from './deduction-puzzle.js';
export { GameReplay } from './game-replay.js';
export { MoriartyWeb } from './moriarty-web.js';

/** React 19 listens to `game-over` through `ongame-over`. */
type TagProps<Element extends OurElement> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  PropertiesOf<Element> & {
    [Type in keyof EventsOf<Element> & string as `on${Type}`]?: (
      event: EventsOf<Element>[Type],
    ) => void;
  };

type Tags = { [Tag in keyof ElementsByTag]: TagProps<ElementsByTag[Tag]> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds to React's.
    interface IntrinsicElements extends Tags {}
  }
}
