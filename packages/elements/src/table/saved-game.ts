import { isObject, RecordError, type Game, type GameTypes } from '@deerstalker/core/engine';
import { replay } from '@deerstalker/core/records';
import { checkSeats, type Seat } from './seats.js';
import { Sitting } from './sitting.js';

const SAVE_FORMAT = 1;

/** The `seed` and `code` attributes under which a game was begun. */
export interface Origin {
  seed?: string;
  code?: string;
}

export function formatSave(sitting: Sitting<GameTypes>, origin: Origin): string {
  const { seats, notes, settings, match } = sitting;
  return JSON.stringify({
    format: SAVE_FORMAT,
    origin,
    seats,
    notes,
    settings,
    record: match.record(),
  });
}

function isSeat(seat: unknown): seat is Seat {
  return isObject(seat) && (seat.name === undefined || typeof seat.name === 'string');
}

/** Throws a `RecordError` for any text that is not a whole save of this game. */
export function parseSave<Types extends GameTypes>(
  game: Game<Types>,
  text: string,
): { sitting: Sitting<Types>; origin: Origin } {
  try {
    const { format, origin, seats, notes, settings, record } = JSON.parse(text);
    if (format > SAVE_FORMAT) throw new RecordError('newer', 'save');
    const match = replay([game], record);
    const whole =
      format === SAVE_FORMAT &&
      seats.length === record.setup.players &&
      seats.every(isSeat) &&
      Array.isArray(notes) &&
      isObject(settings) &&
      isObject(origin);
    if (!whole) throw new RecordError('damaged', 'save');
    const sitting = new Sitting(game, match, checkSeats(game, seats));
    return { sitting: Object.assign(sitting, { notes, settings }), origin };
  } catch (error) {
    throw error instanceof RecordError ? error : new RecordError('damaged', 'save');
  }
}
