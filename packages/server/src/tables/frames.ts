import { publicMoveOf } from '@deerstalker/core/engine';
import { packMoves, type Frame, type OnlineSeat, type Roster } from '@deerstalker/core/online';
import type { Attendance } from './attendance.js';
import { movesItself } from './automatic-moves.js';
import { seatOf, type StoredSeat } from './table-state.js';
import type { Table } from './table.js';

function describeSeat(seat: StoredSeat, attendance: Attendance): OnlineSeat {
  const { level, holder, name = '', wantsRematch = false } = seat;
  if (!holder) return level ? { kind: 'bot', level } : { kind: 'open' };
  const isAway = !attendance.isPresent(holder);
  return { kind: 'person', name, isAway, hasStandIn: !!level, wantsRematch };
}

/** The one place where a table is narrowed to what the holder of a token may know. */
export function framesOf(table: Table, attendance: Attendance): (holder: string) => Frame {
  const { state, match, status } = table;
  const host = attendance.hostOf(state);
  const roster: Roster = {
    game: state.game,
    status,
    round: state.round,
    seats: state.seats.map((seat) => describeSeat(seat, attendance)),
    host: seatOf(state, host) ?? null,
    spectators: attendance.spectatorsOf(state),
    hints: state.hints,
  };
  const lastMove = publicMoveOf(table.game, match?.record.moves.at(-1));
  return (holder) => {
    const seat = seatOf(state, holder) ?? 'spectator';
    const isAsked = seat === match?.toMove && !movesItself(table);
    return {
      roster,
      seat,
      isHost: holder === host,
      view: match && match.view(seat),
      publicView: match && match.view('spectator'),
      moves: isAsked ? packMoves(match.legalMoves) : [],
      lastMover: match && match.lastMover,
      lastMove,
      record: match && status === 'over' ? match.record : null,
      notes: (seat !== 'spectator' && state.seats[seat]?.notes) || '',
    };
  };
}
