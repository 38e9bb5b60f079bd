import type { Viewer } from '@deerstalker/core/engine';
import { decode } from '@deerstalker/core/records';
import type { Seat, SeatedGame } from '@deerstalker/core/session';
import { checkChoice, Problem } from '../../base/problem.js';
import type { Attributes } from '../../table/create-session.js';
import type { BoardTypes } from '../../table/presenter.js';
import { parseReplayLink } from '../../table/replay-link.js';
import { checkSeats, parseSeats } from '../../table/seats.js';
import { BOARDS, type Board } from './boards.js';

/** What `<game-replay>`'s attributes ask for, checked. */
export interface Replay extends SeatedGame<BoardTypes> {
  board: Board;
  viewer: Viewer | 'all';
  step: number;
}

/** A bare code holds no names, so without `players` each seat is called as a bot in it would be. */
export function readReplay(link: string, { players, seat, step = '0' }: Attributes): Replay {
  const { code, seats: linked } = parseReplayLink(link);
  const record = decode(
    BOARDS.map(({ presenter }) => presenter.game),
    code,
  );
  const board = BOARDS.find(({ presenter }) => presenter.game.id === record.game) as Board;
  const count = record.setup.players;
  const seats = players
    ? parseSeats(board.presenter.game, players)
    : checkSeats(board.presenter.game, linked ?? Array<Seat>(count).fill({ level: 'random' }));
  if (seats.length !== count) throw new Problem('codeSeats', { count, given: seats.length });

  const values = ['all', 'spectator', ...seats.map((_, index) => `${index + 1}`)];
  const asked = checkChoice({ name: 'seat', values, initial: 'all' }, seat);
  const viewer = asked === 'all' || asked === 'spectator' ? asked : Number(asked) - 1;
  const { length } = record.moves;
  const move = /^end$/i.test(step) ? length : /^\d+$/.test(step) ? Number(step) : Infinity;
  if (move > length) throw new Problem('badStep', { count: length, given: step.slice(0, 20) });
  return { board, seats, record, viewer, step: move };
}
