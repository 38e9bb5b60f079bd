import { append, Random } from '../../../engine/index.js';
import { PASSAGES, type Place } from './board.js';
import type { Card, Room, Theory } from './cards.js';
import { isRight } from './guards.js';
import { placeAt, routesFor, spotOf } from './movement.js';
import { leftOf, placeInTurn, seatToMove, suspectInTurn, type ClueState } from './state.js';

type Change = Partial<ClueState>;

export function rollDie(state: ClueState): Change {
  const random = new Random(state.random);
  const die = random.die();
  return {
    random: random.state,
    die,
    routes: routesFor(state.pawns, placeInTurn(state), die),
    history: append(state.history, { type: 'roll', seat: state.turn, die }),
  };
}

export function walkPawn(state: ClueState, { to }: { to: Place }): Change {
  const spot = spotOf(to);
  const route = state.routes.find((each) => each.at(-1) === spot) ?? [];
  return {
    pawns: { ...state.pawns, [suspectInTurn(state)]: to },
    routes: [],
    history: append(state.history, { type: 'move', seat: state.turn, path: route.map(placeAt) }),
  };
}

export function crossHouse(state: ClueState): Change {
  const to = PASSAGES[placeInTurn(state) as Room] as Room;
  return {
    pawns: { ...state.pawns, [suspectInTurn(state)]: to },
    history: append(state.history, { type: 'passage', seat: state.turn, to }),
  };
}

export function summonToRoom(state: ClueState, { suspect, weapon }: Omit<Theory, 'room'>): Change {
  const { turn, pawns, summoned } = state;
  const room = placeInTurn(state) as Room;
  const owner = state.suspects.indexOf(suspect);
  const newlySummoned = owner >= 0 && pawns[suspect] !== room && !summoned.includes(owner);
  return {
    pawns: { ...pawns, [suspect]: room },
    weapons: { ...state.weapons, [weapon]: room },
    summoned: newlySummoned ? [...summoned, owner] : summoned,
    question: { theory: { suspect, weapon, room }, asked: leftOf(state, turn) },
    history: append(state.history, { type: 'suggest', seat: turn, suspect, weapon, room }),
  };
}

export function showCard(state: ClueState, { card }: { card: Card }): Change {
  const seat = seatToMove(state);
  return {
    question: null,
    history: append(state.history, { type: 'show', seat, to: state.turn, card }),
  };
}

export function notePass(state: ClueState): Change {
  const seat = seatToMove(state);
  return {
    question: state.question && { theory: state.question.theory, asked: leftOf(state, seat) },
    history: append(state.history, { type: 'pass', seat }),
  };
}

export function leaveUndisproved({ history, turn }: ClueState): Change {
  return { question: null, history: append(history, { type: 'undisproved', seat: turn }) };
}

export function noteWait({ history, turn }: ClueState): Change {
  return { history: append(history, { type: 'wait', seat: turn }) };
}

export function noteAccusation(state: ClueState, accusation: Theory): Change {
  const { suspect, weapon, room } = accusation;
  const right = isRight(state, accusation);
  return {
    history: append(state.history, {
      type: 'accuse',
      seat: state.turn,
      suspect,
      weapon,
      room,
      right,
    }),
  };
}

export function retire(state: ClueState): Change {
  return {
    out: [...state.out, state.turn],
    pawns: { ...state.pawns, [suspectInTurn(state)]: null },
  };
}

export function passTurn(state: ClueState): Change {
  let turn = leftOf(state, state.turn);
  while (state.out.includes(turn)) turn = leftOf(state, turn);
  return { turn, die: null, summoned: state.summoned.filter((seat) => seat !== state.turn) };
}
