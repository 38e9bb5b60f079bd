import { setup } from 'xstate';
import { machineSteps, type Setup } from '../../../engine/index.js';
import * as actions from './actions.js';
import * as guards from './guards.js';
import type { ClueMove } from './moves.js';
import type { ClueOptions } from './setup.js';
import type { ClueState } from './state.js';

const { action, moveAction, guard, moveGuard } = machineSteps<ClueState, ClueMove>();

export const machineSetup = setup({
  types: {} as { context: ClueState; events: ClueMove; input: Setup<ClueOptions> },
  actions: {
    rollDie: action(actions.rollDie),
    walkPawn: moveAction('move', actions.walkPawn),
    crossHouse: action(actions.crossHouse),
    summonToRoom: moveAction('suggest', actions.summonToRoom),
    showCard: moveAction('show', actions.showCard),
    notePass: action(actions.notePass),
    leaveUndisproved: action(actions.leaveUndisproved),
    noteWait: action(actions.noteWait),
    noteAccusation: moveAction('accuse', actions.noteAccusation),
    retire: action(actions.retire),
    passTurn: action(actions.passTurn),
  },
  guards: {
    entersRoom: moveGuard('move', guards.entersRoom),
    everyoneAsked: guard(guards.everyoneAsked),
    isRight: moveGuard('accuse', guards.isRight),
    isLastPlayer: guard(guards.isLastPlayer),
  },
});
