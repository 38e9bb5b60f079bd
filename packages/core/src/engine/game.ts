import type { GenericSchema } from 'valibot';
import type { AnyStateMachine } from 'xstate';
import type { Random, Seeding } from './random.js';
import type { Work } from './work.js';

export interface AnyMove {
  readonly type: string;
}

/** A seat's number, counted from 0, or someone who watches from no seat. */
export type Viewer = number | 'spectator';

export interface Outcome {
  winners: number[];
  /** The name of the statechart's final state. */
  reason: string;
}

/** What a view holds in every game. */
export interface TableView {
  seat: Viewer;
  players: number;
  phase: string;
  /** How many moves have been played. */
  step: number;
  toMove: number | null;
  outcome: Outcome | null;
}

/** What a caller may ask for. */
export type SetupRequest<Options> = {
  players: number;
  seed?: string | number;
  /** An older rules version to play under. Left out, it is the newest. */
  rules?: number;
  /** A cryptographic generator, whose `seed` is 32 hex digits. Online tables use it. */
  generator?: 'chacha20';
} & Partial<Options>;

/** A checked setup, with every option filled in. With no `rules`, it is of the first rules version. */
export type Setup<Options> = { players: number; rules?: number } & Seeding & Options;

export type BotLevel = 'random' | 'casual' | 'expert';

/** The percentage of games that one casual bot wins against others of a level, by the number of players. */
export type CasualWinPercent = Readonly<
  Record<'random' | 'expert', Readonly<Record<number, number>>>
>;

export interface Strategy<Types extends GameTypes> {
  choose(view: Types['view'], legalMoves: readonly Types['move'][], random: Random): Types['move'];
  /** The same choice as a generator, which a page runs in slices. */
  think?(
    view: Types['view'],
    legalMoves: readonly Types['move'][],
    random: Random,
  ): Work<Types['move']>;
}

/** The four types that differ from game to game. */
export interface GameTypes {
  state: unknown;
  move: AnyMove;
  view: TableView;
  options: object;
}

/** A move with any of its fields but `type` left out. */
export type PartOfMove<Move extends AnyMove> = Move extends unknown
  ? Pick<Move, 'type'> & Partial<Move>
  : never;

/** What a spectator is told of a move. A game's types may say exactly what, as `publicMove`. */
export type PublicMove<Types extends GameTypes> = 'publicMove' extends keyof Types
  ? NonNullable<Types['publicMove']>
  : PartOfMove<Types['move']> | null;

/** A game without its bots: all that a match needs. */
export interface GameRules<Types extends GameTypes = GameTypes> {
  readonly id: string;
  readonly players: { readonly min: number; readonly max: number };
  /** Its input is a setup, its context the state, and its events the moves. */
  readonly machine: AnyStateMachine;
  readonly rules: Rules<Types>;
  /** Never set: it lets TypeScript infer a game's moves and views. */
  readonly types?: Types;
}

export interface Game<Types extends GameTypes = GameTypes> extends GameRules<Types> {
  /** For `createBot`. Not part of the public contract. */
  readonly bots: { readonly [Level in 'casual' | 'expert']?: Strategy<Types> };
  /** For sessions. Not part of the public contract. */
  readonly tableRules?: TableRules<Types>;
  /** Never set: with `move`, it lets `Bot` take `typeof game`. */
  readonly view?: Types['view'];
  /** Never set. */
  readonly move?: Types['move'];
}

/** What a session must know of a game to pace it, and to keep its secrets between people. */
export interface TableRules<Types extends GameTypes> {
  /** The share of a beat to wait before an automatic move. It gets no secret, so timing betrays none. */
  beatShare?(publicView: Types['view']): number;
  /** Whether having only one move betrays no secret. It is then made unasked, however many people play. */
  readonly hasOpenMoves?: boolean;
  /** Types of move of which the others must not learn whether it was forced or chosen. */
  readonly maybeForced?: readonly string[];
  /** Whether the players may not talk about the position, and so may not point at it. */
  readonly forbidsTalk?: boolean;
  /** What a spectator may know of a move, or `null` for nothing. Left out, no move is told. */
  publicMove?(move: Types['move']): PartOfMove<Types['move']> | null;
}

/** What a match needs beside the statechart. Not part of the public contract. */
export interface Rules<Types extends GameTypes> {
  /** The newest rules version, counted from 1. The rules read `setup.rules` to play an older one. */
  readonly version: number;
  /** Checks each option and fills in its default. Throws a `SetupError`. */
  readOptions(asked: Record<string, unknown>, players: number): Types['options'];
  /** The shape of each move type. Game codes count moves in this order, so it is part of the format. */
  readonly moveShapes: Readonly<Record<string, GenericSchema<unknown, Types['move']>>>;
  /** The legal moves of a type that the phase accepts, in a fixed order. The match copies them. */
  movesOfType(
    type: Types['move']['type'],
    state: Types['state'],
    phase: string,
    /** A well-shaped move being checked. The list may then leave out moves that cannot equal it. */
    like?: Types['move'],
  ): Types['move'][];
  toMove(state: Types['state'], phase: string): number;
  /** The seat whose turn goes on while others answer it. Left out, it is the seat to move. */
  seatInTurn?(view: Types['view']): number;
  winners(state: Types['state'], ending: string): number[];
  /** An allow-list of what the viewer may know. The match copies it. */
  view(state: Types['state'], table: TableView): Types['view'];
}

/** An XState machine whose context is the game's state, and whose events are its moves. */
type MachineOf<State, Move> = AnyStateMachine & {
  transition(snapshot: never, move: Move, scope: never): { context: State };
};

/** What `defineGame` takes. Its functions are pure, and all that they give is plain JSON. */
export interface GameDefinition<State, Move extends AnyMove, View, Options extends object> {
  /** It is written into every record and code. */
  id: string;
  players: { min: number; max: number };
  /** Its input is the setup. Each phase is a state, and each ending a final state. */
  machine: MachineOf<State, Move>;
  /**
   * For each type, the legal moves in a phase that takes it. A code counts moves in this order.
   * `like` is a move being checked, and the list may then leave out any that cannot equal it.
   */
  // `Type` is in the result so that a function with no parameters keeps its literal types.
  moves: {
    [Type in Move['type']]: (
      state: NoInfer<State>,
      phase: string,
      like?: NoInfer<Move>,
    ) => (NoInfer<Move> & { type: Type | Move['type'] })[];
  };
  toMove(state: NoInfer<State>, phase: string): number;
  winners(state: NoInfer<State>, ending: string): number[];
  /** An allow-list of what `table.seat` may know. The fields of `table` are added to it. */
  view(state: NoInfer<State>, table: TableView): View;
  bots?: NoInfer<
    Game<{ state: State; move: Move; view: View & TableView; options: Options }>['bots']
  >;
  /** The newest rules version. Left out, it is 1. */
  version?: number;
  /** Checks each option and fills in its default. Throws a `SetupError`. */
  readOptions?(asked: Record<string, unknown>, players: number): Options;
  /** Valibot schemas, which a move must pass before it is given as `like`. Their order overrides that of `moves`. */
  moveShapes?: NoInfer<Readonly<Record<string, GenericSchema<unknown, Move>>>>;
  /** The seat whose turn goes on while others answer it. Left out, it is the seat to move. */
  seatInTurn?(view: NoInfer<View> & TableView): number;
  table?: NoInfer<
    TableRules<{ state: State; move: Move; view: View & TableView; options: Options }>
  >;
}

export type DefinitionOf<Types extends GameTypes> = GameDefinition<
  Types['state'],
  Types['move'],
  Types['view'],
  Types['options']
>;
