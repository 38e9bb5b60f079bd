// `map` gives another kind of array once its caller is optimised, and every function that the array
// reaches must then be compiled again. A count is too short to afford that.

export function mapped<Item, Result>(
  items: readonly Item[],
  change: (item: Item, index: number) => Result,
): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++)
    results.push(change(items[index] as Item, index));
  return results;
}
