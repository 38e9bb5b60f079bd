import { dealRecord } from '@deerstalker/core/engine';
import { decode } from '@deerstalker/core/records';
import {
  LocalSession,
  type Seat,
  type SeatedGame,
  type TableSession,
} from '@deerstalker/core/session';
import { Problem } from '../base/problem.js';
import { wait } from './pace.js';
import type { BoardTypes, Presenter } from './presenter.js';
import { checkSeats, loneSeats } from './seats.js';

export type Attributes = Record<string, string | undefined>;

export function dealGame<Types extends BoardTypes>(
  presenter: Presenter<Types>,
  seats: Seat[],
  attributes: Attributes,
): SeatedGame<Types> {
  const { game } = presenter;
  const players = checkSeats(game, seats).length;
  const request = { ...presenter.setup(attributes, players), players, seed: attributes.seed };
  return { seats, record: dealRecord(game, request) };
}

/** A code holds no names, so without seats the reader takes the first and bots the rest. */
export function openCode<Types extends BoardTypes>(
  { game, usualTable }: Presenter<Types>,
  code: string,
  seats?: (count: number) => Seat[] | undefined,
): SeatedGame<Types> {
  const record = decode([game], code);
  const count = record.setup.players;
  const seated = seats?.(count) ?? loneSeats(count, usualTable.level);
  if (seated.length !== count) throw new Problem('codeSeats', { count, given: seated.length });
  return { seats: checkSeats(game, seated), record };
}

export function createLocalSession<Types extends BoardTypes>(
  { game, beat }: Presenter<Types>,
  seated: SeatedGame<Types>,
): TableSession<Types> {
  return new LocalSession(game, seated, { wait, beatShare: beat });
}
