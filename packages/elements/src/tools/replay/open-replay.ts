import { decode } from '@deerstalker/core/records';
import { checkChoice, Problem } from '../../base/problem.js';
import type { Attributes } from '../../table/create-session.js';
import type { BoardTypes } from '../../table/presenter.js';
import { Review } from '../../table/review.js';
import { parseSeats } from '../../table/seats.js';
import { Sitting } from '../../table/sitting.js';
import { BOARDS, type Board } from './boards.js';

export interface Opening {
  board: Board;
  sitting: Sitting<BoardTypes>;
  review: Review<BoardTypes>;
}

/** A code holds no names, so without `players` each seat is called as a bot in it would be. */
export function openReplay(code: string, { players, seat, step = '0' }: Attributes): Opening {
  const match = decode(
    BOARDS.map(({ presenter }) => presenter.game),
    code,
  );
  const record = match.record();
  const board = BOARDS.find(({ presenter }) => presenter.game.id === record.game) as Board;
  const { game } = board.presenter;
  const count = record.setup.players;
  const seats = players ? parseSeats(game, players) : Array(count).fill({ level: 'random' });
  if (seats.length !== count) throw new Problem('codeSeats', { count, given: seats.length });

  const values = ['all', 'spectator', ...seats.map((_, index) => `${index + 1}`)];
  const viewer = checkChoice({ name: 'seat', values, initial: 'all' }, seat);
  const review = new Review(game, record, Number(viewer) ? Number(viewer) - 1 : (viewer as 'all'));
  const move = /^end$/i.test(step) ? review.length : /^\d+$/.test(step) ? Number(step) : Infinity;
  if (move > review.length)
    throw new Problem('badStep', { count: review.length, given: step.slice(0, 20) });
  review.seek(move);
  return { board, sitting: new Sitting(game, match, seats), review };
}
