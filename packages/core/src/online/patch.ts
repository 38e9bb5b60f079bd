/** `[value]` replaces a value. An object changes the fields, or the items of a list, that it names. */
export type Patch = [unknown] | { [key: string]: Patch };

type Fields = Record<string, unknown>;

function diffLists(before: unknown[], after: unknown[]): Patch | undefined {
  if (after.length < before.length) return [after];
  let patch: Record<string, Patch> | undefined;
  let kept = 0;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change) (patch ??= {})[index] = change;
    else kept++;
  }
  return patch && !kept ? [after] : patch;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  const keys = Object.keys(before);
  let patch: Record<string, Patch> | undefined;
  let count = 0;
  for (const key in after) {
    // The order of fields is kept too, as bots and boards go through them in order.
    if (key !== keys[count++]) return [after];
    const change = diff(before[key], after[key]);
    if (change) (patch ??= {})[key] = change;
  }
  return count === keys.length ? patch : [after];
}

/** What turns one JSON value into another, or `undefined` if they are equal. What they share is skipped. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) return [after];
  if (Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(after)
    ? diffLists(before as unknown[], after)
    : diffFields(before as Fields, after as Fields);
}

/** Changes nothing that it is given. What the patch does not name is shared with the result. */
export function applyPatch<Value>(before: Value | undefined, patch: Patch): Value {
  if (Array.isArray(patch)) return patch[0] as Value;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Fields;
  for (const [key, change] of Object.entries(patch)) after[key] = applyPatch(after[key], change);
  return after as Value;
}
