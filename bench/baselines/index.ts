// The first release's experts, frozen, for today's to be measured against.
import type { Game } from 'deerstalker/core';
import type { GameTypes, Strategy } from '../../packages/core/src/engine/index.js';
import { expert as bakerStreet } from './baker-street/expert.js';
import { expert as clue } from './clue/expert.js';
import { expert as deadEnd } from './dead-end/expert.js';
import { expert as moriarty } from './moriarty/expert.js';

const BASELINES: Record<string, Strategy<GameTypes>> = {
  'baker-street': bakerStreet,
  clue,
  'dead-end': deadEnd,
  moriarty,
};

/** The game with its baseline in the expert's place. */
export function withBaseline<Types extends GameTypes>(game: Game<Types>): Game<Types> {
  const expert = BASELINES[game.id] as Strategy<Types> | undefined;
  if (!expert) throw new Error(`bench/baselines has no bot for the game "${game.id}".`);
  return { ...game, bots: { ...game.bots, expert } };
}
