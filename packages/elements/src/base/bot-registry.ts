import { BOT_LEVELS, SetupError } from '@deerstalker/core/engine';
import type { CreateBot, Game, GameTypes } from '@deerstalker/core/engine';
import { LONGEST_NAME } from '@deerstalker/core/session';
import { normaliseText, splitList } from './attributes.js';

export const BOT_EVENT = 'deerstalker-bot';

const RESERVED: readonly string[] = [...BOT_LEVELS, 'you', 'person'];

export interface RegisteredBot {
  name: string;
  create: CreateBot;
}

/** By the name in small letters. On the global object, so that all our scripts share one list. */
function botsOf(id: string): Map<string, RegisteredBot> {
  const shared = globalThis as unknown as Record<symbol, Map<string, Map<string, RegisteredBot>>>;
  const games = (shared[Symbol.for('deerstalker.bots')] ??= new Map());
  const bots = games.get(id) ?? new Map<string, RegisteredBot>();
  games.set(id, bots);
  return bots;
}

export function findBot(id: string, name = ''): RegisteredBot | undefined {
  return botsOf(id).get(name.toLowerCase());
}

export function botNamesOf(id: string): string[] {
  return [...botsOf(id).values()].map(({ name }) => name);
}

/**
 * Adds a bot of your own to every element of a game, where `players="Ada, name"` seats it. A later
 * bot of the same name replaces it. Throws a `SetupError`.
 *
 * @param game - A game, or its id.
 */
export function registerBot<Types extends GameTypes = GameTypes>(
  game: Game<Types> | string,
  name: string,
  create: NoInfer<CreateBot<Types>>,
): void {
  const id = typeof game === 'string' ? game : game?.id;
  if (!id || typeof id !== 'string') throw new SetupError('game', 'a game, or its id', game);
  const [plain = '', second] = typeof name === 'string' ? splitList(normaliseText(name)) : [];
  const key = plain.toLowerCase();
  if (!plain || second || [...plain].length > LONGEST_NAME || RESERVED.includes(key)) {
    const wanted = `1 to ${LONGEST_NAME} characters with no comma, other than ${RESERVED.join(', ')}`;
    throw new SetupError('name', wanted, name);
  }
  if (typeof create !== 'function')
    throw new SetupError('create', 'a function that gives { choose(view, moves) }', create);
  botsOf(id).set(key, { name: plain, create });
  (globalThis.document as Document | undefined)?.dispatchEvent(new Event(BOT_EVENT));
}
