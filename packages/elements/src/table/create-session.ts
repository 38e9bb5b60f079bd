import { createMatch, LONGEST_SEED, RecordError, SetupError } from '@deerstalker/core/engine';
import { decode, LONGEST_CODE } from '@deerstalker/core/records';
import type { Translate } from '../i18n/language.js';
import { Problem } from '../base/problem.js';
import type { BoardTypes, Presenter } from './presenter.js';
import { checkSeats, loneSeats, type Seat } from './seats.js';
import { Sitting } from './sitting.js';
import type { TableKey } from './words.js';

export type Attributes = Record<string, string | undefined>;

export function dealGame<Types extends BoardTypes>(
  presenter: Presenter<Types>,
  seats: Seat[],
  attributes: Attributes,
): Sitting<Types> {
  const { game } = presenter;
  const players = checkSeats(game, seats).length;
  const request = { ...presenter.setup(attributes, players), players, seed: attributes.seed };
  return new Sitting(game, createMatch(game, request), seats);
}

/** A code holds no names, so without seats the reader takes the first and bots the rest. */
export function openCode<Types extends BoardTypes>(
  { game, usualTable }: Presenter<Types>,
  code: string,
  seats?: (count: number) => Seat[] | undefined,
): Sitting<Types> {
  const match = decode([game], code);
  const count = match.record().setup.players;
  const seated = seats?.(count) ?? loneSeats(count, usualTable.level);
  if (seated.length !== count) throw new Problem('codeSeats', { count, given: seated.length });
  return new Sitting(game, match, checkSeats(game, seated));
}

/** Words a fault in what the reader or the page gave us. Any other error is ours, and is thrown. */
export function describeFault(
  error: unknown,
  t: Translate<TableKey>,
  source: 'badCode' | 'badSave' = 'badCode',
): string {
  if (error instanceof Problem) return t(error.key as TableKey, error.params);
  if (error instanceof SetupError) {
    return t('badSetup', { name: error.field, form: error.field, limit: LONGEST_SEED });
  }
  if (!(error instanceof RecordError)) throw error;
  const { move, reason } = error;
  return t(source, {
    fault: t(`fault.${move ? 'move' : reason}`, { move, limit: LONGEST_CODE }),
  });
}
