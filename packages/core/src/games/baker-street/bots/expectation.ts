import type { Work } from '../../../engine/index.js';

/** The cards that an unseen one may be. */
interface Possible<Card> {
  cards: readonly Card[];
  chances: readonly number[];
}

export function evenly<Card>(cards: readonly Card[]): Possible<Card> {
  return { cards, chances: cards.map(() => 1 / cards.length) };
}

/** Whether the mean of a few scores is too far below `rival` for the rest to make it up. */
function isOutclassed(mean: number, tried: number, rival: number): boolean {
  return tried > 2 && mean < rival * (1 - (1.4 - 1.2 * Math.min(1, rival)) / tried);
}

/** The expected score. Once that is plainly below `rival`, the mean so far stands for it. */
export function* expectationOf<Card>(
  { cards, chances }: Possible<Card>,
  rival: number,
  scoreOf: (card: Card) => Work<number>,
): Work<number> {
  // A stride that shares no factor with the count visits all, and mixes the icons early on.
  const stride = cards.length % 7 ? 7 : 5;
  let sum = 0;
  let weight = 0;
  for (let tried = 0; tried < cards.length; tried++) {
    if (isOutclassed(sum / weight, tried, rival)) break;
    const at = (tried * stride) % cards.length;
    sum += (chances[at] as number) * (yield* scoreOf(cards[at] as Card));
    weight += chances[at] as number;
  }
  return sum / weight;
}
