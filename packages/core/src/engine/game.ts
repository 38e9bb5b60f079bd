import type { GenericSchema } from 'valibot';
import type { AnyStateMachine } from 'xstate';
import type { Random, Seeding } from './random.js';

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

export interface Strategy<Types extends GameTypes> {
  choose(view: Types['view'], legalMoves: readonly Types['move'][], random: Random): Types['move'];
}

/** The four types that differ from game to game. */
export interface GameTypes {
  state: unknown;
  move: AnyMove;
  view: TableView;
  options: object;
}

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
