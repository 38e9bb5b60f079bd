import type { ChartOptions } from '../chart-options.js';
import bakerStreet from './baker-street.js';
import clue from './clue.js';
import deadEnd from './dead-end.js';
import moriarty from './moriarty.js';

const byId: Record<string, ChartOptions> = {
  'baker-street': bakerStreet,
  clue,
  'dead-end': deadEnd,
  moriarty,
};

export function chartOptionsOf({ id }: { id: string }): ChartOptions {
  const options = byId[id];
  if (!options) throw new Error(`Write test/model/games/${id}.ts, and list it in index.ts there`);
  return options;
}
