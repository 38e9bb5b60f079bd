// Who may ask for what, and what it does.
import type { Viewer } from '@deerstalker/core/engine';
import { TableError, type TableRequest } from '@deerstalker/core/online';
import type { Attendance } from './attendance.js';
import type { Connection } from './connection.js';
import * as seating from './seating.js';
import { hashToken } from './secrets.js';
import { seatOf, type TableState } from './table-state.js';
import type { Table } from './table.js';
import { ANSWER_SLOTS } from './timing.js';

interface Asker {
  table: Table;
  attendance: Attendance;
  connection: Connection;
}

type Request<Type> = Extract<TableRequest, { type: Type }>;
type HostRequest = Request<'setSeat' | 'addSeat' | 'dropSeat' | 'setHints' | 'start' | 'reopen'>;
type SeatRequest = Request<'notes' | 'standIn' | 'rematch'>;

function insist(holds: unknown, message: string): asserts holds {
  if (!holds) throw new TableError('not-now', message);
}

function ownSeat({ table, connection }: Asker): number {
  const seat = seatOf(table.state, connection.holder);
  insist(seat !== undefined, 'A spectator cannot do this.');
  return seat;
}

async function join(asker: Asker, { token, isNew, name }: Request<'join'>): Promise<void> {
  const { table, attendance, connection } = asker;
  const holder = hashToken(token);
  insist((connection.holder ?? holder) === holder, 'This socket has joined with another token.');
  const person = { holder, isNew, name: name === undefined ? name : seating.readName(name) };
  await table.change((state) => seating.join(state, person));
  attendance.admit(connection, holder, table.state);
}

async function move({ table, connection }: Asker, turn: Request<'move'>): Promise<void> {
  const { holder } = connection;
  const seatNow = (): Viewer => seatOf(table.state, holder) ?? 'spectator';
  if (await table.play(seatNow, turn, ANSWER_SLOTS[table.state.pace])) connection.refundRequest();
}

function point(asker: Asker, target: string): void {
  const seat = ownSeat(asker);
  insist(!asker.table.game.tableRules?.forbidsTalk, 'The rules of this game allow no pointing.');
  for (const each of asker.attendance.connections)
    if (each.holder) each.send({ point: { seat, target } });
}

/** Whether someone wants a rematch, and nobody who is there has still to say so. */
export function isRematchAgreed({ seats }: TableState, attendance: Attendance): boolean {
  const present = seats.filter(({ holder }) => attendance.isPresent(holder));
  return present.length > 0 && present.every(({ wantsRematch }) => wantsRematch);
}

function bySeat(asker: Asker, state: TableState, request: SeatRequest): TableState {
  const { table, attendance } = asker;
  const own = ownSeat(asker);
  switch (request.type) {
    case 'notes':
      if (request.round !== state.round) return state;
      return seating.withSeat(state, own, { notes: request.notes });
    case 'standIn': {
      const { holder } = seating.seatAt(state, request.seat);
      const isAway = holder && !attendance.isPresent(holder);
      insist(state.setup && isAway, 'A bot can stand in only for someone who is away from a game.');
      return seating.withSeat(state, request.seat, { level: request.level });
    }
    case 'rematch': {
      if (request.round !== state.round) return state;
      insist(table.status === 'over', 'The game is not over.');
      const asked = seating.withSeat(state, own, { wantsRematch: true });
      return isRematchAgreed(asked, attendance) ? seating.deal(asked) : asked;
    }
  }
}

function byHost(asker: Asker, state: TableState, request: HostRequest): TableState {
  const { table, attendance, connection } = asker;
  if (connection.holder !== attendance.hostOf(state))
    throw new TableError('not-host', 'Only the host can do this.');
  switch (request.type) {
    case 'setSeat':
      return seating.setSeat(state, request.seat, request.kind);
    case 'addSeat':
      return seating.addSeat(state);
    case 'dropSeat':
      return seating.dropSeat(state, request.seat);
    case 'setHints':
      return { ...state, hints: request.hints };
    case 'start':
      if (request.round !== state.round) return state;
      insist(table.status !== 'playing', 'A game is in progress.');
      return seating.deal(state, request.level);
    case 'reopen':
      insist(table.status !== 'playing', 'A game is in progress.');
      return state.setup ? seating.reopen(state) : state;
  }
}

/** Resolves once what was asked is stored. Rejects with the reason for a refusal. */
export async function handleRequest(asker: Asker, request: TableRequest): Promise<void> {
  const { table, connection } = asker;
  if (request.type === 'join') return join(asker, request);
  const { holder } = connection;
  insist(holder, 'Join the table first.');
  switch (request.type) {
    case 'ping':
      return;
    case 'move':
      return move(asker, request);
    case 'point':
      return point(asker, request.target);
    case 'leave':
      await table.change((state) => seating.leave(state, holder));
      for (const each of asker.attendance.connections)
        if (each.holder === holder) each.dismiss({ reason: 'closed', message: 'You have left.' });
      return;
    case 'notes':
    case 'standIn':
    case 'rematch':
      return table.change((state) => bySeat(asker, state, request));
    default:
      return table.change((state) => byHost(asker, state, request));
  }
}
