import { isRoom, PASSAGES, type Place } from './board.js';
import { cardsOf, ROOMS, SUSPECTS, WEAPONS } from './cards.js';
import type { Card, Suspect, Theory, Weapon } from './cards.js';
import { canStep, endOf } from './movement.js';
import { placeInTurn, type ClueState } from './state.js';

export type ClueMove =
  | { type: 'roll' }
  | { type: 'takePassage' }
  | { type: 'wait' }
  | { type: 'move'; to: Place }
  | { type: 'suggest'; suspect: Suspect; weapon: Weapon }
  | { type: 'decline' }
  | { type: 'show'; card: Card }
  | { type: 'pass' }
  | { type: 'endTurn' }
  | ({ type: 'accuse' } & Theory);

function matchingCards({ question, hands }: ClueState): Card[] {
  return question
    ? cardsOf(question.theory).filter((card) => hands[question.asked]?.includes(card))
    : [];
}

function isBlocked(state: ClueState): boolean {
  return !canStep(state.pawns, placeInTurn(state));
}

const PAIRS = SUSPECTS.flatMap((suspect) => WEAPONS.map((weapon) => ({ suspect, weapon })));
const SUGGESTIONS = PAIRS.map((pair): ClueMove => ({ type: 'suggest', ...pair }));
const ACCUSATIONS = ROOMS.flatMap((room) =>
  PAIRS.map((pair): ClueMove => ({ type: 'accuse', ...pair, room })),
);

/** The statechart says which types a phase accepts; this says which moves of each are legal. */
export const MOVES: Record<ClueMove['type'], (state: ClueState, phase: string) => ClueMove[]> = {
  roll: (state) => (isBlocked(state) ? [] : [{ type: 'roll' }]),
  takePassage(state) {
    const place = placeInTurn(state);
    return isRoom(place) && PASSAGES[place] ? [{ type: 'takePassage' }] : [];
  },
  wait: (state) => (isBlocked(state) ? [{ type: 'wait' }] : []),
  move: ({ routes }) => routes.map((route) => ({ type: 'move', to: endOf(route) })),
  decline: () => [{ type: 'decline' }],
  suggest: ({ summoned, turn }, phase) =>
    phase === 'suggesting' || summoned.includes(turn) ? SUGGESTIONS : [],
  show: (state) => matchingCards(state).map((card) => ({ type: 'show', card })),
  pass: (state) => (matchingCards(state).length ? [] : [{ type: 'pass' }]),
  endTurn: () => [{ type: 'endTurn' }],
  accuse: () => ACCUSATIONS,
};
