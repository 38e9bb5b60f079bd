/** Letters and digits only: editors curl dashes, and Markdown eats underscores. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** A digit below this ends a number. The other digits say that more follows. */
const ENDING = 40;
const CONTINUING = DIGITS.length - ENDING;

/** Writes whole numbers with no separator: one character below 40, two below 920. */
export function formatNumbers(numbers: readonly number[]): string {
  let text = '';
  for (let rest of numbers) {
    while (rest >= ENDING) {
      text += DIGITS[ENDING + ((rest - ENDING) % CONTINUING)];
      rest = Math.floor((rest - ENDING) / CONTINUING);
    }
    text += DIGITS[rest];
  }
  return text;
}

export function parseNumbers(text: string): number[] {
  const numbers: number[] = [];
  let value = 0;
  let scale = 1;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    value += digit * scale;
    scale *= CONTINUING;
    if (digit < ENDING) {
      numbers.push(value);
      [value, scale] = [0, 1];
    }
  }
  return numbers;
}

/** Flipping these bits makes each small letter one digit. */
const SMALL_LETTERS = 0x60;

export function textToNumbers(text: string): number[] {
  return text.split('').map((unit) => unit.charCodeAt(0) ^ SMALL_LETTERS);
}

export function numbersToText(numbers: readonly number[]): string {
  return numbers.map((number) => String.fromCharCode(number ^ SMALL_LETTERS)).join('');
}
