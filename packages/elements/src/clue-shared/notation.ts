import { CLASSIC_DECK } from '@deerstalker/core/clue';
import { formatNotes, parseNotes, usesDeck, type Notes } from '@deerstalker/core/deduction';

/** `categories` are the cards of notation that lists none. */
export function readNotes(text: string, categories = CLASSIC_DECK.categories): Notes {
  const classic = usesDeck({ categories }, CLASSIC_DECK);
  return parseNotes(text, classic ? CLASSIC_DECK : { categories, aliases: Object.create(null) });
}

export const writeNotes = (notes: Notes): string => formatNotes(notes, CLASSIC_DECK);
