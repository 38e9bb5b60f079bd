export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON. On small objects it is many times quicker than `structuredClone`. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const result = { ...value };
  for (const key in result) {
    if (typeof result[key] === 'object') result[key] = copy(result[key]);
  }
  return result;
}

/** Compares by value, in any key order. It goes only as deep as `known`, so cycles are safe. */
export function sameValue(known: unknown, other: unknown): boolean {
  if (known === other) return true;
  if (typeof known !== 'object' || typeof other !== 'object' || !known || !other) return false;
  const keys = Object.keys(known);
  return (
    keys.every((key) => sameValue(known[key as never], other[key as never])) &&
    Array.isArray(known) === Array.isArray(other) &&
    keys.length === Object.keys(other).length
  );
}
