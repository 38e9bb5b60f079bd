import { setup } from 'xstate';
import { machineSteps, type Setup } from '../../../engine/index.js';
import * as actions from './actions.js';
import * as guards from './guards.js';
import type { DeadEndMove } from './moves.js';
import type { DeadEndState } from './state.js';

const { action, moveAction, guard, moveGuard } = machineSteps<DeadEndState, DeadEndMove>();

export const machineSetup = setup({
  types: {} as { context: DeadEndState; events: DeadEndMove; input: Setup<object> },
  actions: {
    rollDice: action(actions.rollDice),
    turnPortrait: action(actions.turnPortrait),
    walkPawn: moveAction('move', actions.walkPawn),
    checkOpening: action(actions.checkOpening),
    drawCard: action(actions.drawCard),
    keepCard: action(actions.keepCard),
    springTrap: moveAction('spring', actions.springTrap),
    discardPortrait: action(actions.discardPortrait),
    retireOwner: action(actions.retireOwner),
    passTurn: action(actions.passTurn),
  },
  guards: {
    rolledDoubles: guard(guards.rolledDoubles),
    canMove: guard(guards.canMove),
    leavesHouse: moveGuard('move', guards.leavesHouse),
    endsOnTrap: moveGuard('move', guards.endsOnTrap),
    detectiveAtDoor: guard(guards.detectiveAtDoor),
    oneLeft: guard(guards.oneLeft),
  },
});
