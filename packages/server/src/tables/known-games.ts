import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SetupError, type Game } from '@deerstalker/core/engine';
import { games } from '@deerstalker/core/games';

/** The games of other modules, each with the address that it came from. */
const added = new Map<string, { game: Game; address: string }>();

export function gameOf({ game }: { game: string }): Game {
  const found = games.find(({ id }) => id === game) ?? added.get(game)?.game;
  if (found) return found;
  throw new SetupError('game', [...games.map(({ id }) => id), ...added.keys()].join(', '), game);
}

/** `undefined` for one of our own. */
export function moduleOf({ game }: { game: string }): string | undefined {
  return added.get(game)?.address;
}

function isGame(value: unknown): value is Game {
  const { machine, rules } = (value ?? {}) as Partial<Game>;
  return !!machine && typeof rules?.movesOfType === 'function';
}

/** The module has a copy of the core of its own, so its `SetupError` is another class than ours. */
function withOurErrors(game: Game): Game {
  function readOptions(asked: Record<string, unknown>, players: number): object {
    try {
      return game.rules.readOptions(asked, players);
    } catch (error) {
      const { name, field, accepts, given } = error as SetupError;
      throw name === 'SetupError' ? new SetupError(field, accepts, given) : error;
    }
  }
  return { ...game, rules: { ...game.rules, readOptions } };
}

/** Adds every game that a module exports. It is named by a path, or by a `file:` address. */
export async function loadGames(module: string): Promise<void> {
  const address = module.startsWith('file:') ? module : pathToFileURL(resolve(module)).href;
  const exported: object = await import(address).catch((error: Error) => {
    throw new Error(`The game module ${module} cannot be loaded: ${error.message}`);
  });
  const found = Object.values(exported).filter(isGame);
  if (!found.length) throw new Error(`${module} exports nothing that defineGame gave.`);
  for (const game of found) {
    const holder = games.some(({ id }) => id === game.id)
      ? 'Deerstalker'
      : moduleOf({ game: game.id });
    if (holder && holder !== address)
      throw new Error(`${module} has a game "${game.id}", and so has ${holder}.`);
    added.set(game.id, { game: withOurErrors(game), address });
  }
}
