import { cardsOf, isRoom } from '../../../packages/core/src/games/clue/index.js';
import type { ClueMove, ClueTypes } from '../../../packages/core/src/games/clue/index.js';
import { placeInTurn, type ClueState } from '../../../packages/core/src/games/clue/rules/state.js';
import type { ChartOptions } from '../chart-options.js';

const only =
  (...types: string[]) =>
  (_: ClueState, legal: ClueMove[]) =>
    legal.every((move) => types.includes(move.type));
const count = (legal: ClueMove[], type: string) =>
  legal.filter((move) => move.type === type).length;
const inPlay = (state: ClueState) => !state.out.includes(state.turn) && placeInTurn(state) !== null;
const lastAccusation = ({ history }: ClueState) =>
  history?.entry.type === 'accuse' ? history.entry : undefined;

export default {
  aspect: ({ out, summoned, question, hands }) => [
    out.length,
    summoned.length,
    question && hands.map((hand) => cardsOf(question.theory).some((card) => hand.includes(card))),
  ],

  worthTrying: (move, { envelope }) =>
    move.type !== 'accuse' || (move.suspect === envelope.suspect && move.room === envelope.room),

  invariants: {
    starting: {
      'the seat in turn is in play': inPlay,
      'no die is cast and nobody is asked': ({ die, question }) => !die && !question,
      'the player may roll or wait, never both': (_, legal) =>
        count(legal, 'roll') + count(legal, 'wait') === 1,
      'only a summoned player may suggest': ({ summoned, turn }, legal) =>
        count(legal, 'suggest') === (summoned.includes(turn) ? 36 : 0),
      'any three cards may be accused': (_, legal) => count(legal, 'accuse') === 324,
    },
    moving: {
      'the die shows 1 to 6': ({ die }) => [1, 2, 3, 4, 5, 6].includes(die!),
      'no route is longer than the roll': ({ routes, die }) =>
        routes.every((route) => route.length <= die! + 1),
      'the pawn must move': only('move'),
    },
    suggesting: {
      'the pawn is in a room': (state) => isRoom(placeInTurn(state)),
      'any suspect may be named with any weapon': (_, legal) => count(legal, 'suggest') === 36,
      'the player may decline': (_, legal) => count(legal, 'decline') === 1,
    },
    disproving: {
      'another seat is asked': ({ question, turn }) => question!.asked !== turn,
      'the suggester, the suspect and the weapon are in the room': (state) => {
        const { suspect, weapon, room } = state.question!.theory;
        const places = [placeInTurn(state), state.pawns[suspect], state.weapons[weapon]];
        return places.every((place) => place === room);
      },
      'a seat shows if it can, and else passes': (state, legal) => {
        const { theory, asked } = state.question!;
        const holds = cardsOf(theory).some((card) => state.hands[asked]!.includes(card));
        return only(holds ? 'show' : 'pass')(state, legal);
      },
    },
    concluding: {
      'the seat in turn is in play': inPlay,
      'nobody is asked': ({ question }) => !question,
      'the player accuses or ends the turn': only('accuse', 'endTurn'),
    },
    solved: {
      'the last accusation named the envelope': (state) =>
        `${cardsOf(lastAccusation(state)!)}` === `${cardsOf(state.envelope)}`,
      'the winner was in play': inPlay,
    },
    unsolved: {
      'everyone has accused wrongly': ({ out, order }) => out.length === order.length,
      'the last accusation was wrong': (state) => lastAccusation(state)?.right === false,
    },
  },
} satisfies ChartOptions<ClueTypes>;
