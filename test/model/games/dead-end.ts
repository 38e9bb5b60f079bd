import {
  isSeated,
  markAt,
  springs,
  trapAt,
} from '../../../packages/core/src/games/dead-end/index.js';
import type {
  DeadEndMove as Move,
  DeadEndTypes,
} from '../../../packages/core/src/games/dead-end/index.js';
import { trapInPlay } from '../../../packages/core/src/games/dead-end/rules/moves.js';
import { isOut, livingHeirs } from '../../../packages/core/src/games/dead-end/rules/state.js';
import type { DeadEndState as State } from '../../../packages/core/src/games/dead-end/rules/state.js';
import type { ChartOptions } from '../chart-options.js';

const types = (legal: Move[]) => [...new Set(legal.map(({ type }) => type))].join();
const goesOn = (state: State) => state.detective > 0 && !isOut(state, state.turn);
const onlyMatching = (state: State, legal: Move[]) =>
  legal.every((move) => move.type !== 'spring' || springs(move.card, trapInPlay(state)!));

export default {
  worthTrying: (move, { pawns }) =>
    move.type !== 'move' ||
    markAt(move.to) !== '.' ||
    (move.to.x === pawns[move.heir]!.x && move.to.y < pawns[move.heir]!.y),

  invariants: {
    rolling: {
      'no ending has been passed over': goesOn,
      'the favourite is alive': ({ pawns, favourite }) => !!pawns[favourite],
      'the player can only roll': ({ dice }, legal) => !dice.length && types(legal) === 'roll',
    },
    doubles: {
      'the dice are equal': ({ dice }) => dice.length === 2 && dice[0] === dice[1],
      'the portrait may change or stay': (_, legal) =>
        types(legal) === 'keepPortrait,changePortrait',
    },
    moving: {
      'no ending has been passed over': goesOn,
      'a pawn can move': (_, legal) => types(legal) === 'move',
      'no pawn moves twice in a turn': ({ moved }, legal) =>
        legal.every((move) => move.type === 'move' && move.heir !== moved),
      'no move ends on a trap in the opening, when only seated heirs move': (
        { pawns, opening },
        legal,
      ) =>
        !opening ||
        legal.every(
          (move) => move.type === 'move' && isSeated(pawns[move.heir]) && !trapAt(move.to),
        ),
    },
    trapping: {
      'the pawn just moved is on a trap': (state) => !!trapInPlay(state),
      'the mover may always draw': (_, legal) => legal[0]?.type === 'draw',
      'only a matching card may be played': onlyMatching,
    },
    deciding: {
      'the mover may always keep the card': (_, legal) => legal[0]?.type === 'keep',
      'only the card just drawn may be played': ({ hands, turn }, legal) =>
        legal.every((move) => move.type !== 'spring' || move.card === hands[turn]!.at(-1)),
      'only a matching card may be played': onlyMatching,
    },
    lastAlive: {
      'one player holds every living heir': (state) =>
        new Set(livingHeirs(state).map((heir) => state.owners[heir])).size === 1,
    },
    escaped: {
      'the favourite is at the door': ({ pawns, favourite }) => markAt(pawns[favourite]!) === 'D',
    },
    detectiveArrived: { 'the detective is at the door': ({ detective }) => detective === 0 },
  },
} satisfies ChartOptions<DeadEndTypes>;
