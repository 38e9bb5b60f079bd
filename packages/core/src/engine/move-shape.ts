import * as v from 'valibot';
import type { AnyMove } from './game.js';

/** For each move type, the schema of its fields. Which values are legal is for the rules to say. */
export type MoveShapes<Move extends AnyMove> = {
  readonly [Type in Move['type']]: v.GenericSchema<unknown, Move & { type: Type }>;
};

export const wholeNumber = v.pipe(v.number(), v.integer());

export const square = v.strictObject({ x: wholeNumber, y: wholeNumber });

/** A move of this type, with these fields and no others. */
export function moveShape<
  const Type extends string,
  Fields extends v.ObjectEntries = Record<never, never>,
>(
  type: Type,
  fields: Fields = {} as Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.strictObject({ type: v.literal(type), ...fields });
}
