import { createMatch } from '@deerstalker/core/engine';
import type { AnyMove, Game, GameTypes, Match, MatchRecord } from '@deerstalker/core/engine';
import { startStatechart, type Position } from '@deerstalker/core/inspection';
import { at, type Place } from './failure.js';

/** Costly checks see the first visits to each phase, and then one position in so many. */
const FIRST_VISITS = 3;
const STRIDE = 23;

/** One position of a recorded game, with its secrets. */
export interface Moment extends Place {
  record: MatchRecord;
  setup: MatchRecord['setup'];
  position: Position<GameTypes>;
  /** The move that follows, unless the game is over. */
  move: AnyMove | undefined;
  next?: Moment;
  isSample: boolean;
}

const known = new WeakMap<MatchRecord, WeakMap<Game, Moment[]>>();

/** The rules never change a state, so all checks share one replay of a record. */
export function momentsOf(game: Game, record: MatchRecord): Moment[] {
  const byGame = known.get(record) ?? new WeakMap<Game, Moment[]>();
  known.set(record, byGame);
  const moments = byGame.get(game) ?? replayMoments(game, record);
  byGame.set(game, moments);
  return moments;
}

function replayMoments(game: Game, record: MatchRecord): Moment[] {
  const { setup, moves } = record;
  const { first, advance } = startStatechart(game, setup);
  const visits = new Map<string, number>();
  const moments = [undefined, ...moves].map((last, step): Moment => {
    const position = last ? at({ setup, moves, step }, () => advance(last)) : first;
    const visit = (visits.get(position.phase) ?? 0) + 1;
    visits.set(position.phase, visit);
    const isSample = visit <= FIRST_VISITS || step % STRIDE === 0;
    return { record, setup, moves, step, position, move: moves[step], isSample };
  });
  for (const moment of moments) moment.next = moments[moment.step + 1];
  return moments;
}

export function eachSample(
  game: Game,
  records: readonly MatchRecord[],
  check: (moment: Moment) => void,
): void {
  for (const moment of records.flatMap((record) => momentsOf(game, record))) {
    if (moment.isSample) at(moment, () => check(moment));
  }
}

/** Gives every position to `check`, with a match that has come to it. */
export function eachMatch(
  game: Game,
  records: readonly MatchRecord[],
  check: (match: Match, moment: Moment) => void,
): void {
  for (const record of records) {
    const match = createMatch(game, record.setup);
    for (const moment of momentsOf(game, record)) {
      at(moment, () => {
        check(match, moment);
        if (moment.move) match.play(match.toMove, moment.move);
      });
    }
  }
}
