import { games } from '../../../packages/core/src/index.js';
import type { Driver } from '../driver.js';
import bakerStreet from './baker-street.js';
import clue from './clue.js';
import deadEnd from './dead-end.js';
import moriarty from './moriarty.js';

const written: Driver[] = [bakerStreet, clue, deadEnd, moriarty];

export const drivers = games.map((game) => {
  const driver = written.find((each) => each.game === game);
  if (!driver)
    throw new Error(`Write test/table/games/${game.id}.ts, and list it in index.ts there`);
  return driver;
});
