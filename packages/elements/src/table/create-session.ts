import { dealRecord, sameValue, type CreateBot } from '@deerstalker/core/engine';
import { decode } from '@deerstalker/core/records';
import {
  gameAtStep,
  GuidedSession,
  LocalSession,
  type OwnBots,
  type Seat,
  type SeatedGame,
  type TableSession,
} from '@deerstalker/core/session';
import { findBot } from '../base/bot-registry.js';
import { Problem } from '../base/problem.js';
import { inSlices } from '../base/slices.js';
import { wait } from './pace.js';
import type { BoardTypes, Presenter } from './presenter.js';
import { parseReplayLink } from './replay-link.js';
import type { OpenGame } from './saved-game.js';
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

/** Takes a link too. A bare code holds no names, so without seats the reader takes the first and bots the rest. */
export function openCode<Types extends BoardTypes>(
  { game, usualTable }: Presenter<Types>,
  code: string,
  seats?: (count: number) => Seat[] | undefined,
): SeatedGame<Types> {
  const link = parseReplayLink(code);
  const record = decode([game], link.code);
  const count = record.setup.players;
  const seated = link.seats ?? seats?.(count) ?? loneSeats(count, usualTable.level);
  if (seated.length !== count) throw new Problem('codeSeats', { count, given: seated.length });
  return { seats: checkSeats(game, seated), record };
}

/** `undefined` for any other game, and for one saved under a script that has since changed. */
export function createGuidedSession<Types extends BoardTypes>(
  { game, guide: script }: Presenter<Types>,
  { record, guide }: OpenGame<Types>,
): TableSession<Types> | undefined {
  if (!script || guide === undefined || !sameValue(record, gameAtStep(script, guide).record))
    return undefined;
  return new GuidedSession(game, script, { wait, run: inSlices }, guide);
}

export function createLocalSession<Types extends BoardTypes>(
  { game }: Presenter<Types>,
  seated: SeatedGame<Types>,
): TableSession<Types> {
  const ownBots: OwnBots<Types> = {
    find: (name) => findBot(game.id, name)?.create as CreateBot<Types> | undefined,
    log: (name, cause) => console.error(`The bot "${name}" has failed.`, cause),
  };
  return new LocalSession(game, seated, { wait, run: inSlices, ownBots });
}
