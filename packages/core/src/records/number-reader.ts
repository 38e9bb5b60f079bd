import { RecordError } from '../engine/errors.js';
import { numbersToText, textToNumbers } from './digits.js';

/** A list, after its length. */
export function listNumbers<Item>(
  items: readonly Item[],
  each: (item: Item) => number[],
): number[] {
  return [items.length, ...items.flatMap(each)];
}

export const textNumbers = (text: string): number[] => [text.length, ...textToNumbers(text)];

export interface NumberReader {
  next(): number;
  list<Item>(each: () => Item): Item[];
  text(): string;
}

/** Reads the numbers of a code in order. It throws a `RecordError` if they run out. */
export function readerOf(numbers: readonly number[]): NumberReader {
  let at = 0;
  const next = (): number => {
    if (at === numbers.length) throw new RecordError('damaged', 'it has too few numbers');
    return numbers[at++] as number;
  };
  const list = <Item>(each: () => Item): Item[] =>
    Array.from({ length: Math.min(next(), numbers.length) }, each);
  return { next, list, text: () => numbersToText(list(next)) };
}
