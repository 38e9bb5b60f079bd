import { createBot, createMatch } from '../../packages/core/src/index.js';
import type { BotLevel, Game, MatchRecord } from '../../packages/core/src/index.js';

const LONGEST_GAME = 10_000;

/** Every seat, and the spectator. */
export function viewersOf(players: number) {
  return [...Array(players).keys(), 'spectator' as const];
}

/** The record of a whole game between bots. The levels go round the seats. */
export function playThrough(
  game: Game,
  setup: { players: number; seed: string },
  levels: readonly BotLevel[],
): MatchRecord {
  const match = createMatch(game, setup);
  const bots = Array.from({ length: setup.players }, (_, seat) =>
    createBot(game, { level: levels[seat % levels.length], seed: `${setup.seed} ${seat}` }),
  );
  for (let step = 0; match.toMove !== null; step++) {
    if (step === LONGEST_GAME) throw new Error(`${setup.seed} has not ended in ${step} moves`);
    const seat = match.toMove;
    match.play(seat, bots[seat]!.choose(match.view(seat), match.legalMoves(seat)));
  }
  return match.record();
}
