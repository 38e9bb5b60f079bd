// Prototype.js replaces these with functions that do something else. The classic scripts, and the
// libraries in them, call the ones here, and leave the page's alone.

export function arrayFrom<Item>(
  source: Iterable<Item> | ArrayLike<Item>,
  map?: (item: Item, index: number) => unknown,
): unknown[] {
  const items: Item[] = [];
  if (Symbol.iterator in Object(source)) {
    for (const item of source as Iterable<Item>) items.push(item);
  } else {
    const list = source as ArrayLike<Item>;
    for (let index = 0; index < list.length; index++) items.push(list[index] as Item);
  }
  return map ? items.map((item, index) => map(item, index)) : items;
}

export function objectValues(source: Record<string, unknown>): unknown[] {
  return Object.keys(source).map((key) => source[key]);
}
