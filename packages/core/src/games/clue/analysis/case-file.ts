import type { CaseFile, Clue } from '../../../deduction/index.js';
import { copy, SetupError } from '../../../engine/index.js';
import { cardsOf, CATEGORIES, type Card } from '../rules/cards.js';
import type { ClueView } from '../rules/view.js';

/**
 * What a viewer knows of the cards. Players are named by seat number and listed in turn order.
 * `sources` gives, for each clue, the index in the log of the suggestion or accusation behind it,
 * or -1 for the viewer's own hand.
 */
export function sourcedCaseOf(view: ClueView): { caseFile: CaseFile; sources: number[] } {
  const clues: Clue[] = [];
  const sources: number[] = [];
  let source = -1;
  let cards: Card[] = [];
  function note(clue: Clue): void {
    clues.push(clue);
    sources.push(source);
  }

  for (const card of view.hand) note({ type: 'has', player: `${view.seat}`, card });
  view.log.forEach((entry, index) => {
    const player = `${entry.seat}`;
    if (entry.type === 'suggest' || entry.type === 'accuse') {
      source = index;
      cards = cardsOf(entry);
    }
    if (entry.type === 'accuse' && !entry.right) note({ type: 'notSolution', cards });
    if (entry.type === 'pass') for (const card of cards) note({ type: 'lacks', player, card });
    if (entry.type === 'show') {
      const { card } = entry;
      note(card ? { type: 'has', player, card } : { type: 'hasOneOf', player, cards });
    }
  });
  const players = view.order.map((seat) => ({
    name: `${seat}`,
    cards: view.handSizes[seat] as number,
  }));
  return { caseFile: { categories: CATEGORIES, players, clues }, sources };
}

/** A Clue view as a case file for `deduce`. Each player's name is their seat's number. */
export function caseFileOf(view: ClueView): CaseFile {
  if (![view?.hand, view?.log, view?.order, view?.handSizes].every(Array.isArray))
    throw new SetupError('view', 'what match.view(seat) gives for Clue', view);
  return copy(sourcedCaseOf(view).caseFile);
}
