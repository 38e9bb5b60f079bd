import { machineSetup } from './machine-setup.js';
import { deal } from './setup.js';

export const machine = machineSetup.createMachine({
  id: 'baker-street',
  context: ({ input }) => deal(input),
  initial: 'acting',
  states: {
    acting: {
      on: {
        assist: [
          {
            guard: 'mayAssistTwice',
            target: 'assistingAgain',
            actions: ['pointOut', 'payForAssist'],
          },
          { target: 'checking', actions: ['pointOut', 'payForAssist'] },
        ],
        investigate: { target: 'checking', actions: 'playToLead' },
        confirm: { target: 'checking', actions: 'confirmLead' },
        eliminate: { target: 'checking', actions: 'playToImpossible' },
        pursue: { target: 'checking', actions: 'pursueLead' },
        // The powers of Adler, Mycroft, Baskerville, Pike, Hudson and Toby.
        distract: { target: 'checking', actions: ['distractHolmes', 'spendPower'] },
        foresee: { target: 'checking', actions: ['turnLeadsUp', 'spendPower'] },
        exchange: { target: 'checking', actions: ['exchangeCards', 'spendPower'] },
        trade: { target: 'checking', actions: ['tradeCards', 'spendPower'] },
        recover: { target: 'checking', actions: 'recoverCard' },
        sniff: { target: 'sniffing', actions: 'noteSniff' },
      },
    },
    assistingAgain: {
      on: {
        assist: { target: 'checking', actions: 'pointOut' },
        decline: 'checking',
      },
    },
    sniffing: {
      on: {
        leave: { target: 'checking', actions: 'leaveCard' },
        bury: { target: 'checking', actions: 'buryCard' },
      },
    },
    checking: {
      always: [
        { guard: 'caseSolved', target: 'solved' },
        { guard: 'allConfirmed', target: 'confirmedEarly' },
        { guard: 'trackPassed', target: 'overshot' },
        { guard: 'pileEmpty', target: 'outOfLeads' },
        { guard: 'holmesAtZero', target: 'holmesFirst' },
        { guard: 'drawsTwo', target: 'picking' },
        { target: 'acting', actions: ['drawUp', 'passTurn'] },
      ],
    },
    picking: {
      on: { pick: { target: 'checking', actions: 'keepPicked' } },
    },
    solved: { type: 'final' },
    confirmedEarly: { type: 'final' },
    overshot: { type: 'final' },
    outOfLeads: { type: 'final' },
    holmesFirst: { type: 'final' },
  },
});
