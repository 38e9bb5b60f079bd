function rankedAt<Item>(items: readonly Item[], size: (item: Item) => number, rank: number): Item {
  const item = items.toSorted((a, b) => size(a) - size(b)).at(rank);
  if (item === undefined) throw new Error('Nothing was measured.');
  return item;
}

export function largest<Item>(items: readonly Item[], size: (item: Item) => number): Item {
  return rankedAt(items, size, -1);
}

export function median<Item>(items: readonly Item[], size: (item: Item) => number): Item {
  return rankedAt(items, size, items.length >> 1);
}

/** The least value that at least this percentage of the values do not exceed. */
export function percentile(values: readonly number[], percent: number): number {
  return rankedAt(values, (value) => value, Math.ceil((percent * values.length) / 100) - 1);
}
