import { isObject } from '@deerstalker/core/engine';
import { quote } from './failure.js';

const json = JSON.stringify;

/** Whether two values have the same keys in the same order, since the order could tell a secret. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return (
      one.length === other.length && one.every((item, index) => isSameJson(item, other[index]))
    );
  if (!isObject(one) || !isObject(other) || 'toJSON' in one) return json(one) === json(other);
  const [keys, otherKeys] = [Object.keys(one), Object.keys(other)];
  return (
    keys.length === otherKeys.length &&
    keys.every((key, index) => key === otherKeys[index] && isSameJson(one[key], other[key]))
  );
}

/** Where two values first differ. */
function differenceOf(one: unknown, other: unknown, name: string): string | undefined {
  if (isSameJson(one, other)) return undefined;
  if (typeof one === 'object' && typeof other === 'object' && one && other) {
    for (const key of Object.keys({ ...one, ...other })) {
      const inner = Array.isArray(one) ? `${name}[${key}]` : `${name}.${key}`;
      const difference = differenceOf(one[key as never], other[key as never], inner);
      if (difference) return difference;
    }
  }
  return `${name} is ${quote(one)}, and then ${quote(other)}`;
}

export function assertSame(one: unknown, other: unknown, name: string, fault: string): void {
  const difference = differenceOf(one, other, name);
  if (difference) throw new Error(`${fault}: ${difference}`);
}
