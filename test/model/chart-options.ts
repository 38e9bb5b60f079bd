import type { GameTypes } from '../../packages/core/src/engine/index.js';
import type { CheckOptions } from '../../packages/testing/src/index.js';

/** What the checks must be told about a statechart: the default export of `games/<id>.ts`. */
export type ChartOptions<Types extends GameTypes = GameTypes> = Pick<
  CheckOptions<Types>,
  'aspect' | 'worthTrying' | 'impossible'
> &
  Required<Pick<CheckOptions<Types>, 'invariants'>>;
