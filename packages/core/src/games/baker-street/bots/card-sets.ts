import { bitsIn } from '../../../engine/index.js';
import { ICONS, type Evidence } from '../rules/cards.js';
import type { About, Told } from '../rules/state.js';

/** A card's place in `EVIDENCE`, from 0 to 23. */
export type Card = number;
/** A bit for each card, six to an icon. */
export type CardSet = number;

export const CARDS = 24;
export const ANY_CARD: CardSet = 0xffffff;

export function placeOf({ icon, value }: Evidence): Card {
  return ICONS.indexOf(icon) * 6 + value - 1;
}

export function iconOf(card: Card): number {
  return (card / 6) | 0;
}

export function valueOf(card: Card): number {
  return (card % 6) + 1;
}

export function withIcon(icon: number): CardSet {
  return 63 << (6 * icon);
}

export function withValue(value: number): CardSet {
  return 0x41041 << (value - 1);
}

export function setOf(cards: readonly Evidence[]): CardSet {
  return cards.reduce((set, card) => set | (1 << placeOf(card)), 0);
}

export function setNamed(about: About): CardSet {
  return 'icon' in about ? withIcon(ICONS.indexOf(about.icon)) : withValue(about.value);
}

export function setTold({ icons, values }: Told): CardSet {
  return (
    icons.reduce((set, icon) => set | setNamed({ icon }), 0) &
    values.reduce((set, value) => set | withValue(value), 0)
  );
}

export function cardsIn(set: CardSet): Card[] {
  const cards: Card[] = [];
  for (let rest = set; rest; rest &= rest - 1) cards.push(31 - Math.clz32(rest & -rest));
  return cards;
}

export const sizeOf: (set: CardSet) => number = bitsIn;

export function countIcons(set: CardSet): number {
  let count = 0;
  for (let rest = set; rest; rest >>= 6) if (rest & 63) count++;
  return count;
}

export function countValues(set: CardSet): number {
  return sizeOf((set | (set >> 6) | (set >> 12) | (set >> 18)) & 63);
}
