import type { Term } from './lexicon.js';
import { NotationError } from './notation-error.js';
import type { Showing } from './notes.js';

interface Clause {
  showers: Term[];
  cards: Term[];
}

/** Cuts an answer where its next shower begins: "Bob showed a card | Cat (rope) | Dan and Eve". */
function clausesOf(terms: readonly Term[], showed: Term[], shown: Term[]): Clause[] {
  const said = terms.filter((term) => showed.includes(term) || shown.includes(term));
  // As in "Rope shown by Bob, Plum by Cat".
  const cardsLead = shown.includes(said[0] as Term);
  const clauses: Clause[] = [];
  let isComplete = true;
  for (const term of terms.slice(terms.indexOf(said[0] as Term))) {
    const isCard = shown.includes(term);
    if (!said.includes(term)) {
      isComplete ||= !cardsLead && (term.keyword === 'show' || term.keyword === 'has');
      continue;
    }
    if (isCard === cardsLead && isComplete) clauses.push({ showers: [], cards: [] });
    isComplete = isCard !== cardsLead;
    clauses.at(-1)?.[isCard ? 'cards' : 'showers'].push(term);
  }
  return clauses;
}

/** Gives each card that was seen to its shower. Several showers of one verb take them in order. */
export function pairShowers(terms: readonly Term[], showed: Term[], shown: Term[]): Showing[] {
  return clausesOf(terms, showed, shown).flatMap(({ showers, cards }) => {
    const [card] = cards;
    if (card && cards.length !== showers.length)
      throw new NotationError('whose-card', card.line, { text: card.text });
    return showers.map(({ player }, at) => {
      const shown = cards[at]?.card;
      return { shower: player as string, ...(shown && { shown }) };
    });
  });
}
