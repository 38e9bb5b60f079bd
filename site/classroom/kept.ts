// What the class pages keep in this browser. Each item is `{ format, value }`.
import * as v from 'valibot';

const PREFIX = 'deerstalker/classroom/';
const FORMAT = 1;

/** `undefined` if it is missing or damaged, or the browser keeps nothing. */
export function readKept<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    const item = v.object({ format: v.literal(FORMAT), value: schema });
    return v.parse(item, JSON.parse(localStorage.getItem(PREFIX + name) ?? '')).value;
  } catch {
    return undefined;
  }
}

/** Whether it was kept. With no value it is removed. */
export function keep(name: string, value?: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return false;
  }
}

/** The items whose names start so, each with the rest of its name. */
export function listKept<Value>(
  start: string,
  schema: v.GenericSchema<unknown, Value>,
): [string, Value][] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .sort()
      .flatMap((key): [string, Value][] => {
        const value = readKept(key.slice(PREFIX.length), schema);
        return value === undefined ? [] : [[key.slice((PREFIX + start).length), value]];
      });
  } catch {
    return [];
  }
}

/** Calls back when another tab changes an item. */
export function onKeptChange(name: string, listener: () => void): void {
  addEventListener('storage', ({ key }) => key === PREFIX + name && listener());
}
