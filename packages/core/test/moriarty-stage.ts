import { expect } from 'vitest';
import { createActor } from 'xstate';
import { afterAttaching, attachmentsOf } from '../src/games/moriarty/rules/attaching.js';
import { moriarty } from '../src/games/moriarty/index.js';
import type { Character, MoriartyMove, Piece, Tile, Web } from '../src/games/moriarty/index.js';
import { deal } from '../src/games/moriarty/rules/setup.js';
import type { MoriartyState } from '../src/games/moriarty/rules/state.js';
import { LOOSE } from '../src/games/moriarty/rules/web.js';
import { createBot, type BotLevel, type Viewer } from '../src/engine/index.js';
import { legalMovesOf, positionOf, viewOf } from '../src/engine/position.js';

const pieceOn = (character: string, tile: Tile) =>
  ({ character, tile, kidnapped: tile === 'moriarty', guarding: [] }) as Piece;

/** Each chain, such as `'moriarty docks'`, attaches every tile to the one before it. */
export function webOf(...chains: string[]): Web {
  let web: Web = { moriarty: LOOSE };
  for (const chain of chains) {
    let base: Tile | undefined;
    for (const tile of chain.split(' ') as Tile[]) {
      web = { ...web, [tile]: web[tile] ?? LOOSE };
      if (base) {
        const board = {
          web,
          pieces: [pieceOn('holmes', base)],
          turn: 0,
          power: null,
          movesLeft: 0,
        };
        const [attachment] = attachmentsOf(board, tile);
        if (!attachment) throw new Error(`${tile} does not fit on ${base}`);
        web = afterAttaching(board, attachment);
      }
      base = tile;
    }
  }
  return web;
}

type Staging = Partial<MoriartyState> & {
  phase?: string;
  web: Web;
  /** Where each piece stands, in turn order. One on Moriarty is a captive. */
  on: Partial<Record<Character, Tile>>;
};

/** The first piece is in turn. Unless told otherwise, Moriarty's cards all miss. */
export function stage({ phase = 'acting', on, players = 3, ...rest }: Staging) {
  const pieces = Object.entries(on).map(([character, tile]) => pieceOn(character, tile));
  const characters = pieces.map(({ character }) => character);
  const dealt = deal({ players, seed: 'stage', characters, advanced: false, first: 0 });
  const stacks = Object.fromEntries(
    Object.entries(dealt.stacks).map(([kind, tiles]) => [
      kind,
      tiles.filter((tile) => !rest.web[tile]),
    ]),
  );
  const power = characters[rest.turn ?? 0];
  let snapshot = moriarty.machine.resolveState({
    value: phase,
    context: { ...dealt, stacks, pieces, power, deck: Array(20).fill('sailor'), ...rest },
  });
  const position = () => positionOf(moriarty, snapshot);
  const table = {
    state: () => position().state,
    phase: () => position().phase,
    toMove: () => position().toMove,
    moves: (type?: string) =>
      legalMovesOf(moriarty, position()).filter((move) => !type || move.type === type),
    view: (seat: Viewer = 0) => viewOf(moriarty, position(), { seat, players, step: 0 }),
    /** Plays the first legal move that has all the given fields. */
    play(...likes: (string | Partial<MoriartyMove>)[]) {
      for (const like of likes) {
        const fields = Object.entries(typeof like === 'string' ? { type: like } : like);
        const move = table
          .moves()
          .find((each) => fields.every(([key, value]) => each[key as 'type'] === value));
        expect(move, JSON.stringify(like)).toBeDefined();
        const actor = createActor(moriarty.machine, { snapshot }).start();
        actor.send(move as MoriartyMove);
        snapshot = actor.getSnapshot();
      }
      return table;
    },
    /** Lets a bot play for as long as the phase lasts. */
    playOut(level: BotLevel) {
      const bot = createBot(moriarty, { level, seed: 'stage' });
      for (const phase = table.phase(); table.phase() === phase;)
        table.play(bot.choose(table.view(table.toMove() as number), table.moves()));
      return table;
    },
  };
  return table;
}
