import { createBot } from '@deerstalker/core/engine';
import type { AnyMove, BotLevel, TableView } from '@deerstalker/core/engine';
import { drawSecret } from './secrets.js';
import { gameOf, loadGames, moduleOf } from './known-games.js';

export interface BotTask {
  game: string;
  /** Where the game comes from, unless it is one of ours. */
  module?: string;
  level: BotLevel;
  view: TableView;
  moves: readonly AnyMove[];
}

/** Its seed is its own, so that what a bot does tells nothing of the deal's. */
export default async function choose(task: BotTask): Promise<AnyMove> {
  const { module, level, view, moves } = task;
  if (module && !moduleOf(task)) await loadGames(module);
  return createBot(gameOf(task), { level, seed: drawSecret() }).choose(view, moves);
}
