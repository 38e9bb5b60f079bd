import * as v from 'valibot';
import { checkDefinition, mistakeIn } from './check-definition.js';
import { quote } from './errors.js';
import type { AnyMove, Game, GameDefinition, TableView } from './game.js';
import { isObject } from './json.js';

const TABLE_FIELDS = ['seat', 'players', 'phase', 'step', 'toMove', 'outcome'] as const;

const defined = new Map<string, Game>();

/** Every game that this program has defined. Of two with one id, it is the later. */
export function definedGames(): Game[] {
  return [...defined.values()];
}

/** Checks a game's definition, and gives the game. Its records and codes can then be read. */
export function defineGame<
  State,
  Move extends AnyMove,
  // With no default, bots that have types of their own would be checked before the view is known.
  View extends object = never,
  Options extends object = object,
>(
  definition: GameDefinition<State, Move, View, Options>,
): Game<{ state: State; move: Move; view: View & TableView; options: Options }> {
  checkDefinition(definition);
  const { id, players, machine, moves, toMove, winners, view, moveShapes } = definition;
  const anyFields = Object.keys(moves).map((type) => [
    type,
    v.looseObject({ type: v.literal(type) }),
  ]);
  const wrong = (name: string, wanted: string, given: unknown, phase: string): TypeError =>
    mistakeIn(id, `in phase "${phase}", ${name} must give ${wanted}; got ${quote(given)}`);

  const game: ReturnType<typeof defineGame<State, Move, View, Options>> = {
    id,
    players,
    machine,
    bots: definition.bots ?? {},
    tableRules: definition.table,
    rules: {
      version: definition.version ?? 1,
      readOptions: definition.readOptions ?? (() => ({}) as Options),
      moveShapes: moveShapes ?? Object.fromEntries(anyFields),
      movesOfType(type, state, phase, like) {
        const legal = moves[type](state, phase, like);
        if (Array.isArray(legal) && (!legal.length || legal[0]?.type === type)) return legal;
        throw wrong(`moves.${type}`, `a list of moves such as [{ type: "${type}" }]`, legal, phase);
      },
      toMove(state, phase) {
        const seat = toMove(state, phase);
        if (Number.isInteger(seat) && seat >= 0 && seat < players.max) return seat;
        throw wrong('toMove', 'a seat, counted from 0', seat, phase);
      },
      seatInTurn: definition.seatInTurn,
      winners(state, ending) {
        const seats = winners(state, ending);
        if (Array.isArray(seats) && seats.every(Number.isInteger)) return seats;
        throw wrong('winners', 'a list of seats', seats, ending);
      },
      view(state, table) {
        let own: View;
        try {
          own = view(state, table);
        } catch (cause) {
          throw mistakeIn(id, `view throws for seat ${quote(table.seat)}: ${cause}`, cause);
        }
        if (!isObject(own)) throw wrong('view', 'an object', own, table.phase);
        const taken = TABLE_FIELDS.find((field) => field in own && own[field] !== table[field]);
        if (taken)
          throw mistakeIn(id, `view has a "${taken}" of its own, but that name is the table's`);
        return { ...own, ...table };
      },
    },
  };
  defined.set(id, game as Game);
  return game;
}
