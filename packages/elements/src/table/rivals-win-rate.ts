import type { CasualWinPercent } from '@deerstalker/core/engine';
import type { BoardTypes, Presenter } from './presenter.js';

/** The `winRate` of a game of rivals. Among equals, each wins an even share. */
export function rivalsWinRate(measured: CasualWinPercent): Presenter<BoardTypes>['winRate'] {
  return ({ players }, level) => {
    const percent =
      level === 'casual' ? Math.round(100 / players) : level && measured[level][players];
    return percent === undefined ? undefined : { percent };
  };
}
