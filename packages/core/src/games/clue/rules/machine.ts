import { machineSetup } from './machine-setup.js';
import { deal } from './setup.js';

const accuse = [
  { guard: 'isRight', target: 'solved', actions: 'noteAccusation' },
  { guard: 'isLastPlayer', target: 'unsolved', actions: ['noteAccusation', 'retire'] },
  { target: 'starting', actions: ['noteAccusation', 'retire', 'passTurn'] },
] as const;

export const machine = machineSetup.createMachine({
  id: 'clue',
  context: ({ input }) => deal(input),
  initial: 'starting',
  states: {
    starting: {
      on: {
        roll: { target: 'moving', actions: 'rollDie' },
        takePassage: { target: 'suggesting', actions: 'crossHouse' },
        suggest: { target: 'disproving', actions: 'summonToRoom' },
        wait: { actions: ['noteWait', 'passTurn'] },
        accuse,
      },
    },
    moving: {
      on: {
        move: [
          { guard: 'entersRoom', target: 'suggesting', actions: 'walkPawn' },
          { target: 'concluding', actions: 'walkPawn' },
        ],
      },
    },
    suggesting: {
      on: {
        suggest: { target: 'disproving', actions: 'summonToRoom' },
        decline: 'concluding',
      },
    },
    disproving: {
      on: {
        show: { target: 'concluding', actions: 'showCard' },
        pass: [
          {
            guard: 'everyoneAsked',
            target: 'concluding',
            actions: ['notePass', 'leaveUndisproved'],
          },
          { actions: 'notePass' },
        ],
      },
    },
    concluding: {
      on: {
        endTurn: { target: 'starting', actions: 'passTurn' },
        accuse,
      },
    },
    solved: { type: 'final' },
    unsolved: { type: 'final' },
  },
});
