import { setup } from 'xstate';
import { machineSteps, type Setup } from '../../../engine/index.js';
import * as actions from './actions.js';
import * as powers from './powers.js';
import * as guards from './guards.js';
import type { BakerStreetMove } from './moves.js';
import type { BakerStreetOptions } from './setup.js';
import type { BakerStreetState } from './state.js';

const { action, moveAction, guard } = machineSteps<BakerStreetState, BakerStreetMove>();

export const machineSetup = setup({
  types: {} as {
    context: BakerStreetState;
    events: BakerStreetMove;
    input: Setup<BakerStreetOptions>;
  },
  actions: {
    pointOut: moveAction('assist', actions.pointOut),
    payForAssist: action(actions.payForAssist),
    playToLead: moveAction('investigate', actions.playToLead),
    confirmLead: moveAction('confirm', actions.confirmLead),
    playToImpossible: moveAction('eliminate', actions.playToImpossible),
    pursueLead: moveAction('pursue', actions.pursueLead),
    drawUp: action(actions.drawUp),
    passTurn: action(actions.passTurn),
    spendPower: action(powers.spendPower),
    distractHolmes: action(powers.distractHolmes),
    turnLeadsUp: action(powers.turnLeadsUp),
    noteSniff: action(powers.noteSniff),
    leaveCard: action(powers.leaveCard),
    buryCard: action(powers.buryCard),
    recoverCard: moveAction('recover', powers.recoverCard),
    exchangeCards: moveAction('exchange', powers.exchangeCards),
    tradeCards: moveAction('trade', powers.tradeCards),
    keepPicked: moveAction('pick', powers.keepPicked),
  },
  guards: {
    allConfirmed: guard(guards.allConfirmed),
    caseSolved: guard(guards.caseSolved),
    holmesAtZero: guard(guards.holmesAtZero),
    trackPassed: guard(guards.trackPassed),
    pileEmpty: guard(guards.pileEmpty),
    mayAssistTwice: guard(guards.mayAssistTwice),
    drawsTwo: guard(guards.drawsTwo),
  },
});
