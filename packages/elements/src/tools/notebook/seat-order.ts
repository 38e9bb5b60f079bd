import { cardsDealt, handSizes } from '@deerstalker/core/deduction';
import type { SeatDraft, SetupDraft } from './context.js';

/** Two players change seats. In a game under way each keeps the size of their hand. */
export function swapSeats(draft: SetupDraft, one: number, other: number): SetupDraft {
  const sizes = handSizes(
    cardsDealt(draft),
    draft.seats.map(({ cards }) => cards),
  );
  const keepsSizes = !!draft.editing && sizes[one] !== sizes[other];
  const seats = draft.seats.map((seat, index) =>
    keepsSizes ? { ...seat, cards: sizes[index] } : seat,
  );
  const swapped = (seat: number): number => (seat === one ? other : seat === other ? one : seat);
  return {
    ...draft,
    seats: seats.map((_, seat) => seats[swapped(seat)] as SeatDraft),
    me: draft.me === undefined ? undefined : swapped(draft.me),
  };
}

/** A name retyped in another seat means that the player sits there, so their entries and hand go too. */
export function followNames(draft: SetupDraft): SetupDraft {
  const typed = draft.seats.map(({ name }) => name);
  let moved = draft;
  typed.forEach((name, seat) => {
    const from = moved.seats.findIndex(({ was }) => was === name.trim());
    if (from >= 0 && typed[from]?.trim() !== name.trim()) moved = swapSeats(moved, from, seat);
  });
  return {
    ...moved,
    seats: moved.seats.map((each, seat) => ({ ...each, name: typed[seat] as string })),
  };
}
