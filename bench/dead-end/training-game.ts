// The turn of `rules/machine.ts` as a plain loop. It plays several times as many games a second as
// a match, which checks each move and copies each view.
import { Random, type Strategy } from '../../packages/core/src/engine/index.js';
import * as actions from '../../packages/core/src/games/dead-end/rules/actions.js';
import type { DeadEndTypes } from '../../packages/core/src/games/dead-end/rules/definition.js';
import * as guards from '../../packages/core/src/games/dead-end/rules/guards.js';
import { MOVES, type DeadEndMove } from '../../packages/core/src/games/dead-end/rules/moves.js';
import { deal } from '../../packages/core/src/games/dead-end/rules/setup.js';
import { isOut, type DeadEndState } from '../../packages/core/src/games/dead-end/rules/state.js';
import { view, type DeadEndView } from '../../packages/core/src/games/dead-end/rules/view.js';

export interface TrainingGame {
  /** A watched seat's view after each of its turns. */
  views: DeadEndView[];
  /** Nobody, if the game was left once every watched seat was out. */
  winner?: number;
}

export function playForTraining(
  bots: Strategy<DeadEndTypes>[],
  watched: number[],
  seed: string,
): TrainingGame {
  const players = bots.length;
  const random = Random.seeded(`${seed} bots`);
  const views: DeadEndView[] = [];
  let state = deal({ players, seed, rules: 2 });
  const apply = (change: Partial<DeadEndState>): void => void (state = { ...state, ...change });
  const viewOf = (seat: number, phase: string): DeadEndView =>
    view(state, { seat, players, phase, toMove: seat, step: 0, outcome: null });

  function choose(phase: string, ...types: DeadEndMove['type'][]): DeadEndMove {
    const moves = types.flatMap((type) => MOVES[type](state, phase));
    const bot = bots[state.turn] as Strategy<DeadEndTypes>;
    if (moves.length === 1) return moves[0] as DeadEndMove;
    return bot.choose(viewOf(state.turn, phase), moves, random);
  }

  /** Says whether the game ended. */
  function playTrap(): boolean {
    let move = choose('trapping', 'draw', 'spring');
    if (move.type === 'draw') {
      apply(actions.drawCard(state));
      if (guards.detectiveAtDoor(state)) return true;
      move = choose('deciding', 'keep', 'spring');
    }
    if (move.type !== 'spring') {
      apply(actions.keepCard(state));
      return false;
    }
    apply(actions.springTrap(state, move));
    apply(actions.discardPortrait(state));
    apply(actions.retireOwner(state));
    return guards.oneLeft(state);
  }

  /** Says whether the game ended. */
  function playTurn(): boolean {
    apply(actions.rollDice(state));
    const portrait =
      guards.rolledDoubles(state) && choose('doubles', 'keepPortrait', 'changePortrait');
    if (portrait && portrait.type === 'changePortrait') apply(actions.turnPortrait(state));
    for (;;) {
      apply(actions.checkOpening(state));
      if (!guards.canMove(state)) return false;
      const move = choose('moving', 'move') as DeadEndMove & { type: 'move' };
      apply(actions.walkPawn(state, move));
      if (guards.leavesHouse(state, move)) return true;
      if (guards.endsOnTrap(state, move) && playTrap()) return true;
    }
  }

  while (!playTurn()) {
    if (watched.every((seat) => isOut(state, seat))) return { views };
    if (watched.includes(state.turn) && !isOut(state, state.turn))
      views.push(viewOf(state.turn, 'rolling'));
    apply(actions.passTurn(state));
  }
  return { views, winner: state.owners[state.favourite] };
}
