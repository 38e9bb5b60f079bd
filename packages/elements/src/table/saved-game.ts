import { BOT_LEVELS, RecordError, type Game, type GameTypes } from '@deerstalker/core/engine';
import { checkRecord } from '@deerstalker/core/records';
import type { SeatedGame } from '@deerstalker/core/session';
import * as v from 'valibot';
import { checkSeats } from './seats.js';

const SAVE_FORMAT = 1;

/** The attributes under which a game was begun. */
export interface Origin {
  seed?: string;
  code?: string;
  /** The game's own options, as one text. Older saves have none. */
  options?: string;
}

/** What the people at the screen add to a game. */
export interface ReaderInput {
  /** Each seat's private notes, then the spectator's. */
  notes: unknown[];
  /** The settings that the reader changed. */
  settings: Record<string, string>;
}

export interface OpenGame<Types extends GameTypes> extends SeatedGame<Types> {
  /** The step that it has reached, while it is the guided game. */
  guide?: number;
}

export interface SavedGame<Types extends GameTypes> extends OpenGame<Types>, ReaderInput {
  origin: Origin;
}

const optionalText = v.optional(v.string());

const newerSave = v.object({ format: v.pipe(v.number(), v.gtValue(SAVE_FORMAT)) });

const save = v.object({
  format: v.literal(SAVE_FORMAT),
  origin: v.object({ seed: optionalText, code: optionalText, options: optionalText }),
  seats: v.array(
    v.object({ level: v.optional(v.picklist(BOT_LEVELS)), name: optionalText, bot: optionalText }),
  ),
  notes: v.array(v.unknown()),
  settings: v.record(v.string(), v.string()),
  record: v.unknown(),
  guide: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
});

export function formatSave({
  origin,
  seats,
  notes,
  settings,
  record,
  guide,
}: SavedGame<GameTypes>): string {
  return JSON.stringify({ format: SAVE_FORMAT, origin, seats, notes, settings, record, guide });
}

/** Whether the page still asks for this save's game. Leaving out `seed` or `code` accepts any. */
export function isOfOrigin(text: string, asked: Origin): boolean {
  const { seed, code, options = asked.options } = v.parse(save, JSON.parse(text)).origin;
  return (
    (asked.seed ?? seed) === seed && (asked.code ?? code) === code && options === asked.options
  );
}

/** Throws a `RecordError` for any text that is not a whole save of this game. */
export function parseSave<Types extends GameTypes>(
  game: Game<Types>,
  text: string,
): SavedGame<Types> {
  try {
    const json: unknown = JSON.parse(text);
    if (v.is(newerSave, json)) throw new RecordError('newer', 'save');
    const { seats, record: unchecked, origin, notes, settings, guide } = v.parse(save, json);
    const record = checkRecord(game, unchecked);
    if (seats.length !== record.setup.players) throw new RecordError('damaged', 'save');
    return { origin, seats: checkSeats(game, seats), notes, settings, record, guide };
  } catch (error) {
    throw error instanceof RecordError ? error : new RecordError('damaged', 'save');
  }
}
