/** In turn order. */
export const SUSPECTS = ['scarlet', 'mustard', 'white', 'green', 'peacock', 'plum'] as const;
export const WEAPONS = ['rope', 'lead-pipe', 'knife', 'wrench', 'candlestick', 'revolver'] as const;
export const ROOMS = [
  'study',
  'hall',
  'lounge',
  'library',
  'dining-room',
  'billiard-room',
  'conservatory',
  'ballroom',
  'kitchen',
] as const;

export type Suspect = (typeof SUSPECTS)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Room = (typeof ROOMS)[number];
export type Card = Suspect | Weapon | Room;

export const CARDS: readonly Card[] = [...SUSPECTS, ...WEAPONS, ...ROOMS];
export const CATEGORIES = { suspect: SUSPECTS, weapon: WEAPONS, room: ROOMS } as const;
export type Category = keyof typeof CATEGORIES;

/** One card of each kind: a suggestion, an accusation, or the envelope. */
export interface Theory {
  suspect: Suspect;
  weapon: Weapon;
  room: Room;
}

export function cardsOf({ suspect, weapon, room }: Theory): Card[] {
  return [suspect, weapon, room];
}
