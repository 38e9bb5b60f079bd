import type { CheckOptions } from './options.js';

/** Throws unless the state has the pieces in the box, or else those of the state `before`. */
export function assertPieces(
  { pieces, box }: CheckOptions,
  players: number,
  before: unknown,
  state: unknown,
  fault: string,
): void {
  if (!pieces) return;
  const expected = box?.(players) ?? pieces(before);
  if (!expected.length) throw new Error('There are no pieces to count');
  const surplus = new Map<string, number>();
  for (const name of pieces(state)) surplus.set(name, (surplus.get(name) ?? 0) + 1);
  for (const name of expected) surplus.set(name, (surplus.get(name) ?? 0) - 1);
  for (const [name, count] of surplus) {
    if (count) throw new Error(`${fault} ${count > 0 ? 'made' : 'lost'} the piece "${name}"`);
  }
}
