import type { Viewer } from '@deerstalker/core/engine';
import { headingsOf } from '@deerstalker/core/records';
import type { SeatedGame, Stretch } from '@deerstalker/core/session';
import { checkChoice, Problem } from '../base/problem.js';
import type { BoardTypes } from '../table/presenter.js';
import type { ReviewRequest } from '../table/review.js';

export interface Opening extends Stretch {
  step: number;
  /** Left out if the request names none. */
  viewer?: Viewer | 'all';
}

function viewerOf(players: number, seat?: string): Opening['viewer'] {
  if (!seat) return undefined;
  const values = ['all', 'spectator', ...Array.from({ length: players }, (_, at) => `${at + 1}`)];
  const asked = checkChoice({ name: 'seat', values, initial: 'all' }, seat);
  return asked === 'all' || asked === 'spectator' ? asked : Number(asked) - 1;
}

/** Where a review opens, and how far it goes. Throws a `Problem` that names a wrong move or seat. */
export function readRequest({ record }: SeatedGame<BoardTypes>, request: ReviewRequest): Opening {
  const { length } = record.moves;
  const moveIn = (
    name: 'from' | 'to' | 'step',
    least: number,
    count: number,
  ): number | undefined => {
    const given = request[name];
    if (!given) return undefined;
    const move = /^end$/i.test(given) ? count : /^\d+$/.test(given) ? Number(given) : -1;
    if (move >= least && move <= count) return move;
    throw new Problem('badStep', { name, least, count, given: given.slice(0, 20) });
  };
  const viewer = viewerOf(record.setup.players, request.seat);
  const first = moveIn('from', 0, length);
  const last = moveIn('to', first ?? 0, length);
  const step = moveIn('step', first ?? 0, last ?? length);
  // A diagram with no stretch shows its `step`, or else goes as far as its comments do.
  const commented = headingsOf(request.comments ?? '').filter((at) => at >= 0 && at <= length);
  const shown = step === undefined ? commented : [step];
  const isCut = request.compact && first === undefined && last === undefined && shown.length;
  const [from, to] = isCut
    ? [Math.min(...shown), Math.max(...shown)]
    : [first ?? 0, last ?? length];
  return { from, to, step: step ?? from, viewer };
}
