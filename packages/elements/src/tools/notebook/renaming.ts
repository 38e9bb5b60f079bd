import { answerOf, playersAfter, showingsOf } from '@deerstalker/core/deduction';
import type { Categories, Entry, Notes } from '@deerstalker/core/deduction';
import type { SetupDraft } from './context.js';

/** Gives each card of one deck the card in its place in another. */
export function counterpartIn(to: Categories, from: Categories): (card: string) => string {
  const [before, after] = [Object.values(from).flat(), Object.values(to).flat()];
  return (card) => after[before.indexOf(card)] ?? card;
}

/** The entries of the notes being changed, with the draft's names for their players and cards. */
export function entriesAfter(draft: SetupDraft, players: Notes['players']): Entry[] {
  const { editing, categories, seats } = draft;
  if (!editing) return [];
  const cardOf = counterpartIn(categories, editing.categories);
  const nameOf = (old: string): string =>
    players[seats.findIndex(({ was }) => was === old)]?.name ?? old;
  return editing.entries.map((entry): Entry => {
    const cards = entry.cards.map(cardOf);
    if (!entry.player) return { ...entry, cards };
    const player = nameOf(entry.player);
    if (entry.type !== 'suggestion') return { ...entry, player, cards };
    const order = playersAfter(players, player);
    const showings = showingsOf(entry)
      .map(({ shower, shown }) => ({
        shower: nameOf(shower),
        ...(shown && { shown: cardOf(shown) }),
      }))
      .sort((one, other) => order.indexOf(one.shower) - order.indexOf(other.shower));
    return { type: entry.type, player, cards, ...answerOf(showings, editing.everyoneShows) };
  });
}
