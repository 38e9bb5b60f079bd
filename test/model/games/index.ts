import type { Guide } from '../guide.js';
import clue from './clue.js';

const guides: Record<string, Guide> = { clue };

export function guideOf({ id }: { id: string }): Guide {
  const guide = guides[id];
  if (!guide) throw new Error(`Write test/model/games/${id}.ts, and list it in index.ts there`);
  return guide;
}
