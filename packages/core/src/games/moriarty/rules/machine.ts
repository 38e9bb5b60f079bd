import { machineSetup } from './machine-setup.js';
import { deal } from './setup.js';

export const machine = machineSetup.createMachine({
  id: 'moriarty',
  context: ({ input }) => deal(input),
  initial: 'starting',
  states: {
    starting: {
      entry: 'beginTurn',
      always: [{ guard: 'isHudson', target: 'borrowing' }, { target: 'preparing' }],
    },
    borrowing: {
      on: { borrow: { target: 'preparing', actions: 'borrowPower' } },
    },
    preparing: {
      always: [
        { guard: 'isMycroft', target: 'drawing', actions: 'drawCards' },
        { target: 'drawing' },
      ],
    },

    // 1. Draw two tiles, and keep one.
    drawing: {
      on: { draw: { target: 'keeping', actions: 'drawTwo' }, show: { actions: 'showTops' } },
    },
    keeping: {
      on: {
        keep: [
          { guard: 'isKidnapped', target: 'reckoning', actions: 'keepTile' },
          { target: 'acting', actions: 'keepTile' },
        ],
      },
    },

    // 2. Two moves, attaching tiles on the way.
    acting: {
      on: {
        move: { actions: ['remember', 'movePiece'] },
        jump: { actions: ['remember', 'jumpPiece'] },
        attach: { target: 'attached', actions: ['remember', 'attachTile'] },
        takeBack: { actions: 'takeBack' },
        endTurn: [{ guard: 'isWatson', target: 'straddling' }, { target: 'proposing' }],
      },
    },
    attached: {
      always: [{ guard: 'allSolved', target: 'solved' }, { target: 'acting' }],
    },
    straddling: {
      on: { straddle: { target: 'proposing', actions: 'straddleTile' } },
    },
    proposing: {
      always: [{ guard: 'isCommunal', target: 'approving' }, { target: 'reckoning' }],
    },
    approving: {
      on: {
        approve: { target: 'reckoning', actions: 'approveTurn' },
        veto: { target: 'reckoning', actions: 'skipTurn' },
      },
    },

    // 3. Moriarty's cards, one at a time.
    reckoning: {
      always: [
        { guard: 'hasCardToBury', target: 'burying' },
        { target: 'scheming', actions: ['drawCards', 'announceCards'] },
      ],
    },
    burying: {
      on: { bury: { target: 'reckoning', actions: 'buryCard' } },
    },
    scheming: {
      on: {
        reveal: [
          { guard: 'thirteenthCrime', target: 'overrun', actions: ['playCard', 'discardCard'] },
          { guard: 'severalQualify', target: 'choosing' },
          { target: 'struck', actions: ['playCard', 'discardCard'] },
        ],
      },
    },
    choosing: {
      on: { remove: { target: 'struck', actions: ['removeTile', 'discardCard'] } },
    },
    struck: {
      always: [
        { guard: 'allKidnapped', target: 'kidnapped' },
        { guard: 'cardsLeft', target: 'scheming' },
        { target: 'starting', actions: 'passTurn' },
      ],
    },

    solved: { type: 'final' },
    overrun: { type: 'final' },
    kidnapped: { type: 'final' },
  },
});
