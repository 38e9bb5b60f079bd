import type { GameTypes, Random, SetupRequest } from '../../packages/core/src/engine/index.js';
import type { Played } from '../../packages/testing/src/options.js';

/** A way to play that leads to rare positions. It sees every secret. */
export type Style<Types extends GameTypes = GameTypes> = (turn: {
  legal: Types['move'][];
  state: Types['state'];
  view(): Types['view'];
  random: Random;
}) => Types['move'];

/** How `write.ts` finds the records of a game: the default export of `players/<id>.ts`. */
export interface Players<Types extends GameTypes = GameTypes> {
  /** Where the model is explored from, for the covering paths. */
  starts(): Played<Types>[];
  /** The search for every path plays each of these in each style, with seed after seed. */
  setups: SetupRequest<Types['options']>[];
  styles: Style<Types>[];
  /** Whether a position is worth looking ahead from. Left out, all are. */
  isPromising?(state: Types['state']): boolean;
}
