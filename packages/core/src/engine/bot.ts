import { Random } from './random.js';
import { SetupError } from './errors.js';
import type { AnyMove, BotLevel, Game, GameTypes, Strategy, TableView } from './game.js';
import { isObject } from './json.js';
import { checkGame, checkOptions, readSeed } from './setup.js';
import { finish, type Work } from './work.js';

export const BOT_LEVELS: readonly BotLevel[] = ['random', 'casual', 'expert'];

/** A game, as in `typeof clue`, or its types. */
interface ViewAndMove {
  readonly view?: TableView;
  readonly move?: AnyMove;
}

export interface Chooser<View, Move> {
  choose(view: View, legalMoves: readonly Move[]): Move;
}

/** A developer's own bot, whose choice may take time. */
export interface OwnBot<View, Move> {
  choose(view: View, legalMoves: Move[]): Move | Promise<Move>;
}

export interface CreateOwnBot<View, Move> {
  (options: { seed: string }): OwnBot<View, Move> | Promise<OwnBot<View, Move>>;
}

// Taken out of a tuple, a type is compared by its view and move. So a game and its types give the same one.

/** A bot for a game, as in `Bot<typeof clue>`. */
export type Bot<Of extends ViewAndMove = GameTypes> = [
  Chooser<NonNullable<Of['view']>, NonNullable<Of['move']>>,
][0];

/** Makes a bot for one seat of one game, as in `CreateBot<typeof clue>`. */
export type CreateBot<Of extends ViewAndMove = GameTypes> = [
  CreateOwnBot<NonNullable<Of['view']>, NonNullable<Of['move']>>,
][0];

export function levelsOf(game: Game): BotLevel[] {
  return BOT_LEVELS.filter((level) => level === 'random' || game.bots[level]);
}

/** A strategy that takes long enough to be run in slices. */
export function stepwise<Types extends GameTypes>(
  think: NonNullable<Strategy<Types>['think']>,
): Required<Strategy<Types>> {
  return { think, choose: (...seen) => finish(think(...seen)) };
}

interface BotOptions {
  level?: BotLevel;
  seed?: string | number;
}

export function createBot<Types extends GameTypes>(
  game: Game<Types>,
  options: BotOptions = {},
): Bot<Types> {
  const think = createThinker(game, options);
  return { choose: (view, legalMoves) => finish(think(view, legalMoves)) };
}

/** Makes the choices of `createBot`, as work to be run in slices. */
export function createThinker<Types extends GameTypes>(
  game: Game<Types>,
  options: BotOptions,
): (view: Types['view'], legalMoves: readonly Types['move'][]) => Work<Types['move']> {
  checkGame(game);
  checkOptions(options, '{ level: "casual" }');
  const { level = 'casual', seed } = options;
  const levels = levelsOf(game);
  if (!levels.includes(level)) throw new SetupError('level', levels.join(', '), level);
  const strategy = level === 'random' ? undefined : game.bots[level];
  const botSeed = readSeed(seed);
  return function* (view, legalMoves) {
    if (!isObject(view)) throw new SetupError('view', 'what match.view(seat) gives', view);
    const first = Array.isArray(legalMoves) && (legalMoves[0] as Types['move'] | undefined);
    if (!first) throw new RangeError('A bot needs the legal moves of the seat to move; got none');
    if (legalMoves.length === 1) return first;
    // A bot remembers nothing, so a resumed game goes on exactly as it would have.
    const random = Random.seeded(`${botSeed} ${view.step}`);
    if (!strategy) return anyMove(legalMoves, random);
    if (strategy.think) return yield* strategy.think(view, legalMoves, random);
    return strategy.choose(view, legalMoves, random);
  };
}

/** A type at random and then a move of it, so that a type with many moves is not favoured. */
function anyMove<Move extends AnyMove>(legalMoves: readonly Move[], random: Random): Move {
  const type = random.pick([...new Set(legalMoves.map((move) => move.type))]);
  return random.pick(ofType(legalMoves, type));
}

export function ofType<Move extends AnyMove, Type extends Move['type']>(
  moves: readonly Move[],
  type: Type,
): (Move & { type: Type })[] {
  return moves.filter((move): move is Move & { type: Type } => move.type === type);
}

/** The items that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, index) => scores[index] === top);
}
