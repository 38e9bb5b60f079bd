import { append, Random } from '../../../engine/index.js';
import type { Square } from './board.js';
import type { Card, Heir, Trap, TrapCard } from './cards.js';
import { canLeaveChair, pathOf } from './movement.js';
import { matching, stepCountsOf, trapInPlay } from './moves.js';
import { handInTurn, isOut, type DeadEndState as State } from './state.js';

type Change = Partial<State>;

export function rollDice(state: State): Change {
  const random = new Random(state.random);
  const dice = [random.die(), random.die()];
  return {
    random: random.state,
    roll: dice,
    dice,
    history: append(state.history, { type: 'roll', seat: state.turn, dice }),
  };
}

function hang({ history, turn }: State, portraits: Heir[], chosen: boolean): Change {
  const heir = portraits[0] as Heir;
  return {
    portraits,
    favourite: heir,
    history: append(history, { type: 'portrait', seat: turn, heir, chosen }),
  };
}

export function turnPortrait(state: State): Change {
  return hang(state, [...state.portraits.slice(1), state.favourite], true);
}

export function walkPawn(state: State, move: { heir: Heir; steps: number; to: Square }): Change {
  const { heir, steps, to } = move;
  const used = state.dice.indexOf(steps);
  return {
    pawns: { ...state.pawns, [heir]: to },
    dice: used < 0 ? [] : state.dice.toSpliced(used, 1),
    moved: heir,
    history: append(state.history, {
      type: 'move',
      seat: state.turn,
      heir,
      steps,
      path: pathOf(state, move),
    }),
  };
}

/** The opening is over for good once no seated heir can use a die or, between turns, take a step. */
export function checkOpening(state: State): Change {
  if (!state.opening) return {};
  return { opening: canLeaveChair(state, state.dice.length ? stepCountsOf(state) : [1]) };
}

function atRisk(state: State): { seat: number; heir: Heir; trap: Trap } {
  return { seat: state.turn, heir: state.moved as Heir, trap: trapInPlay(state) as Trap };
}

/** Detective cards are discarded at once, so there is always a card to draw. */
export function drawCard(state: State): Change {
  const { turn: seat, hands } = state;
  const random = new Random(state.random);
  let { pile, discards, detective, history } = state;
  while (detective) {
    if (!pile.length) [pile, discards] = [random.shuffle(discards), []];
    const card = pile[0] as Card;
    pile = pile.slice(1);
    if (card !== 'detective') {
      const bluff = matching(state, handInTurn(state)).length > 0;
      history = append(history, { type: 'draw', ...atRisk(state), card, bluff });
      return {
        random: random.state,
        pile,
        discards,
        detective,
        history,
        hands: hands.with(seat, [...handInTurn(state), card]),
      };
    }
    discards = [...discards, card];
    history = append(history, { type: 'detective', seat, stepsLeft: --detective });
  }
  return { random: random.state, pile, discards, detective, history };
}

export function keepCard(state: State): Change {
  const bluff = matching(state, handInTurn(state).slice(-1)).length > 0;
  return { history: append(state.history, { type: 'keep', ...atRisk(state), bluff }) };
}

export function springTrap(state: State, { card }: { card: TrapCard }): Change {
  const risk = atRisk(state);
  const { seat, heir } = risk;
  const hand = handInTurn(state);
  const owner = state.faceDown.includes(heir) ? null : state.owners[heir];
  return {
    pawns: { ...state.pawns, [heir]: null },
    hands: state.hands.with(seat, hand.toSpliced(hand.lastIndexOf(card), 1)),
    discards: [...state.discards, card],
    history: append(state.history, { type: 'spring', ...risk, card, owner }),
  };
}

export function discardPortrait(state: State): Change {
  const portraits = state.portraits.filter((heir) => heir !== state.moved);
  return state.moved === state.favourite ? hang(state, portraits, false) : { portraits };
}

/** A player who is out discards their trap cards, and any die that they have left. */
export function retireOwner(state: State): Change {
  const seat = state.owners[state.moved as Heir];
  if (!isOut(state, seat)) return {};
  return {
    hands: state.hands.with(seat, []),
    discards: [...state.discards, ...(state.hands[seat] as TrapCard[])],
    dice: seat === state.turn ? [] : state.dice,
    history: append(state.history, { type: 'out', seat }),
  };
}

export function passTurn(state: State): Change {
  let { turn } = state;
  const history = state.dice.length
    ? append(state.history, { type: 'lostDie', seat: turn })
    : state.history;
  do turn = (turn + 1) % state.hands.length;
  while (isOut(state, turn));
  return { turn, roll: [], dice: [], moved: null, history };
}
