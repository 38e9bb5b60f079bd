import { machineSetup } from './machine-setup.js';
import { deal } from './setup.js';

const spring = {
  target: 'mourning',
  actions: ['springTrap', 'discardPortrait', 'retireOwner'],
} as const;

export const machine = machineSetup.createMachine({
  id: 'dead-end',
  context: ({ input }) => deal(input),
  initial: 'rolling',
  states: {
    rolling: {
      on: { roll: { target: 'rolled', actions: 'rollDice' } },
    },
    rolled: {
      always: [{ guard: 'rolledDoubles', target: 'doubles' }, { target: 'continuing' }],
    },
    doubles: {
      on: {
        changePortrait: { target: 'continuing', actions: 'turnPortrait' },
        keepPortrait: 'continuing',
      },
    },
    continuing: {
      entry: 'checkOpening',
      always: [
        { guard: 'canMove', target: 'moving' },
        { target: 'rolling', actions: 'passTurn' },
      ],
    },
    moving: {
      on: {
        move: [
          { guard: 'leavesHouse', target: 'escaped', actions: 'walkPawn' },
          { guard: 'endsOnTrap', target: 'trapping', actions: 'walkPawn' },
          { target: 'continuing', actions: 'walkPawn' },
        ],
      },
    },
    // The mover is asked here and in `deciding` whatever they hold, so a bluff cannot be seen.
    trapping: {
      on: { spring, draw: { target: 'drawn', actions: 'drawCard' } },
    },
    drawn: {
      always: [{ guard: 'detectiveAtDoor', target: 'detectiveArrived' }, { target: 'deciding' }],
    },
    deciding: {
      on: { spring, keep: { target: 'continuing', actions: 'keepCard' } },
    },
    mourning: {
      always: [{ guard: 'oneLeft', target: 'lastAlive' }, { target: 'continuing' }],
    },
    lastAlive: { type: 'final' },
    escaped: { type: 'final' },
    detectiveArrived: { type: 'final' },
  },
});
