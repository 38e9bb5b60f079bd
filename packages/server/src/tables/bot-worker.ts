import { createBot } from '@deerstalker/core/engine';
import type { AnyMove, BotLevel, TableView } from '@deerstalker/core/engine';
import { drawSecret } from './secrets.js';
import { gameOf } from './table-state.js';

export interface BotTask {
  game: string;
  level: BotLevel;
  view: TableView;
  moves: readonly AnyMove[];
}

/** Its seed is its own, so that what a bot does tells nothing of the deal's. */
export default function choose(task: BotTask): AnyMove {
  const { level, view, moves } = task;
  return createBot(gameOf(task), { level, seed: drawSecret() }).choose(view, moves);
}
