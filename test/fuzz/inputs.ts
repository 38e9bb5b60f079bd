import { Random } from '@deerstalker/core/engine';

/** Characters and words that parsers tend to mishandle. */
const AWKWARD = [
  ...',;:.()[]{}"\'\\/|&+-#%=*<> \t\n\r\0\u00a0\u0301\u200b\u2028\ufeff“”’—，😀ßİﷺ',
  ...['\ud83d', '\r\n', '<p>', '<br>', '\\u00', '__proto__', 'constructor', 'envelope'],
  ...['0', '-1', '1.5', '1e999', '9'.repeat(30), 'null', 'and', 'me'],
];

/** Values of every type, for a function that expects one. */
export const WRONG_VALUES: readonly unknown[] = [
  ...[undefined, null, true, 0, -1, 1.5, 2 ** 53, NaN, '', 'x', '__proto__'],
  ...[[], [null], [[]], new Array(2), {}, { length: 1e9 }, new Date(0)],
];

const repeat = <Item>(count: number, make: () => Item): Item[] =>
  Array.from({ length: count }, make);

function editText(text: string, random: Random): string {
  const start = random.below(text.length + 1);
  const end = start + random.pick([1, 1, 3, 20]);
  const [before, piece, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  return random.pick([
    before,
    before + after,
    before + after + piece,
    before + random.pick(AWKWARD) + after,
    before + random.pick(AWKWARD) + piece + after,
    before + piece.repeat(random.pick([2, 50])) + after,
    before + text.charAt(random.below(text.length + 1)) + after,
  ]);
}

/** Copies of good texts, each with a few random edits. The same every time. */
export function mutatedTexts(samples: readonly string[], count: number): string[] {
  const random = Random.seeded('texts');
  return repeat(count, () => {
    let text = random.pick(samples);
    for (let edits = random.below(3); edits >= 0; edits--) text = editText(text, random);
    return text;
  });
}

function editValue(value: unknown, random: Random): unknown {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (!keys.length || random.below(8) === 0) {
    const isEdited = typeof value === 'string' && random.below(2) === 0;
    return isEdited ? editText(value, random) : random.pick(WRONG_VALUES);
  }
  const copy = Array.isArray(value) ? [...value] : { ...(value as object) };
  const key = random.pick(keys);
  if (random.below(8) === 0) Reflect.deleteProperty(copy, key);
  else copy[key] = editValue(copy[key], random);
  return copy;
}

/** Copies of good JSON values, each with one part changed, missing or of the wrong type. */
export function mutatedValues(samples: readonly unknown[], count: number): unknown[] {
  const random = Random.seeded('values');
  return repeat(count, () => editValue(random.pick(samples), random));
}

/** Long runs of one thing after `opening`, on which a parser that backtracks or rescans is stuck. */
export function longTexts(opening: string, length: number): string[] {
  const units = [...',"(\\ \n\t<.-1a\u0301', 'a ', 'a,', 'a\n', '"a', '\\"', "a'", '<p', '1.'];
  return units.map((unit) => `${opening}${unit.repeat(length / unit.length)}z`);
}
