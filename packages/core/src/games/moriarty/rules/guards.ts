import type { Card } from './cards.js';
import { pieceInTurn, removableBy } from './board-state.js';
import type { MoriartyState as State } from './state.js';
import { unsolvedIn } from './web.js';

export { isCommunal } from './state.js';

export const isHudson = ({ power }: State): boolean => power === 'hudson';
export const isMycroft = ({ power }: State): boolean => power === 'mycroft';
export const isWatson = ({ power }: State): boolean => power === 'watson';

export function isKidnapped(state: State): boolean {
  return pieceInTurn(state).kidnapped;
}

export function allSolved({ web }: State): boolean {
  return unsolvedIn(web).length === 0;
}

/** Mycroft drew a card for each Crime that was unsolved, so any to spare are for those he solved. */
export function hasCardToBury({ pending, web }: State): boolean {
  return pending.length > 0 && pending.length > unsolvedIn(web).length;
}

export function cardsLeft({ pending }: State): boolean {
  return pending.length > 0;
}

export function thirteenthCrime({ pending, stacks }: State): boolean {
  return pending[0] === 'crime' && stacks.crime.length === 0;
}

export function severalQualify(state: State): boolean {
  return removableBy(state, state.pending[0] as Card).length > 1;
}

export function allKidnapped({ pieces }: State): boolean {
  return pieces.every(({ kidnapped }) => kidnapped);
}
