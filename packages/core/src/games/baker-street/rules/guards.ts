import { cardsWanted } from './actions.js';
import { FULL_TRACK, KINDS } from './cards.js';
import { characterInTurn, type BakerStreetState as State } from './state.js';

export function allConfirmed({ piles }: State): boolean {
  return KINDS.every((kind) => piles[kind].confirmed);
}

export function caseSolved(state: State): boolean {
  return state.track === FULL_TRACK && allConfirmed(state);
}

export function holmesAtZero({ holmes }: State): boolean {
  return holmes <= 0;
}

export function trackPassed({ track }: State): boolean {
  return track > FULL_TRACK;
}

export function pileEmpty({ piles }: State): boolean {
  return KINDS.some((kind) => !piles[kind].leads.length);
}

/** Hope may, unless the first Assist loses the game. */
export function mayAssistTwice(state: State): boolean {
  return characterInTurn(state) === 'hope' && state.holmes > 1;
}

export function drawsTwo(state: State): boolean {
  return characterInTurn(state) === 'blackwell' && state.deck.length > 1 && cardsWanted(state) > 0;
}
