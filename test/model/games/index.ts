import type { Guide } from '../guide.js';
import bakerStreet from './baker-street.js';
import clue from './clue.js';
import deadEnd from './dead-end.js';
import moriarty from './moriarty.js';

const guides: Record<string, Guide> = {
  'baker-street': bakerStreet,
  clue,
  'dead-end': deadEnd,
  moriarty,
};

export function guideOf({ id }: { id: string }): Guide {
  const guide = guides[id];
  if (!guide) throw new Error(`Write test/model/games/${id}.ts, and list it in index.ts there`);
  return guide;
}
