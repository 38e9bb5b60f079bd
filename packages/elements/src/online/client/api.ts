import { copy, Listeners } from '@deerstalker/core/engine';
import type { AnyMove, BotLevel, MatchRecord, TableView } from '@deerstalker/core/engine';
import { TableError, TOKEN, unpackMoves, type Frame } from '@deerstalker/core/online';
import type { Session, SessionState } from '@deerstalker/core/session';
import { findBot } from '../../base/bot-registry.js';
import { post, readServer } from './post.js';
import { drawToken, TableClient } from './table-client.js';

export interface TableOptions {
  /** A game, or its id. */
  game: string | { id: string };
  /** The first person's seat is kept for the host. */
  seats: readonly ('person' | BotLevel)[];
  /** The game's own options, as for `createMatch`. The server draws the seed. */
  options?: object;
  /** Whether elements offer hints. They do by default. */
  hints?: boolean;
  /** Of the bots, and of answers that are held back. It is `quick` by default. */
  pace?: 'normal' | 'quick' | 'instant';
  /** With `false`, the game waits for the host's press in an element's lobby. */
  autoStart?: boolean;
}

export interface OnlineState<Move, View> extends SessionState<Move, View> {
  /** `null` until the game is over. */
  readonly record: MatchRecord | null;
  /** Set once the session has ended for good, such as by the host's removing it. */
  readonly error?: TableError;
}

export interface OnlineSession<Move = AnyMove, View = TableView> extends Session<Move, View> {
  readonly current: OnlineState<Move, View>;
  /** Takes the same seat again, from any device, after any restart. A spectator has none. */
  readonly token: string | undefined;
}

/** Makes a table. `token` is the host's. Rejects with a `TableError`. */
export async function createTable(
  server: string,
  table: TableOptions,
): Promise<{ code: string; token: string }> {
  const game = typeof table?.game === 'object' ? table.game?.id : table?.game;
  const own = [table?.seats].flat().find((seat) => findBot(String(game), String(seat)));
  if (own)
    throw new TableError(
      'bad-setup',
      `The bot "${own}" runs here, so it cannot play at an online table.`,
    );
  return post(readServer(server), '/tables', { ...table, game });
}

function sessionOf<Move, View>(client: TableClient, token: string): OnlineSession<Move, View> {
  const listeners = new Listeners<[OnlineState<Move, View>]>();
  const stateOf = ({ seat, view, moves, record }: Frame): OnlineState<Move, View> => ({
    // A copy, as the next patch builds on the frame.
    ...copy({ seat, view: view as View | null, record }),
    moves: client.error ? [] : copy(unpackMoves(moves) as Move[]),
    ...(client.error && { error: client.error }),
  });
  let shown = client.frame as Frame;
  let current = stateOf(shown);
  client.changed.add(() => {
    const [before, frame] = [shown, (shown = client.frame as Frame)];
    const fields = ['seat', 'view', 'moves'] as const;
    // Not for comings and goings, or a program that moves whenever it is called would move twice.
    if (!client.error && fields.every((field) => frame[field] === before[field])) return;
    listeners.notify((current = stateOf(frame)));
  });
  return {
    get current() {
      return current;
    },
    get token() {
      return current.seat === 'spectator' && !shown.isHost ? undefined : token;
    },
    subscribe: (listener) => listeners.add(listener),
    play: (move) => client.play(move),
    close() {
      listeners.clear();
      client.close();
    },
  };
}

/**
 * Takes the seat of `token`, or else an open one under `name`. With neither, or no seat open, it
 * watches. Resolves once it has its first state. Rejects with a `TableError`.
 */
export async function joinTable<Move = AnyMove, View = TableView>(
  server: string,
  code: string,
  { name, token }: { name?: string; token?: string } = {},
): Promise<OnlineSession<Move, View>> {
  if (token !== undefined && !TOKEN.test(token))
    throw new TableError('bad-token', 'A token is 32 hex digits.');
  const ticket = { code: String(code), name, token: token ?? drawToken(), isNew: !token };
  const client = new TableClient(readServer(server), ticket);
  await client.connected();
  return sessionOf(client, ticket.token);
}
