const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase();

export const isSameName = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

/** The name, with a number after it if it is taken, as in "Sam 2". */
export function distinctName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(keyOf));
  let distinct = name;
  for (let number = 2; keys.has(keyOf(distinct)); number++) distinct = `${name} ${number}`;
  return distinct;
}

/** The names that are in the list more than once, whatever their case. */
export function sharedNames(names: readonly string[]): (name: string) => boolean {
  const keys = names.map(keyOf);
  const shared = new Set(keys.filter((key, index) => keys.indexOf(key) !== index));
  return (name) => shared.has(keyOf(name));
}
