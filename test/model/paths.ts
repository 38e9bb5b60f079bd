import { createMatch, parseCode } from '../../packages/core/src/index.js';
import type { Game, GameTypes, MatchRecord, Setup } from '../../packages/core/src/engine/index.js';
import bakerStreet from './records/baker-street.js';
import clue from './records/clue.js';
import deadEnd from './records/dead-end.js';
import moriarty from './records/moriarty.js';

export interface ModelPath<Types extends GameTypes = GameTypes> {
  /** The last branch that this path was chosen to take. */
  name: string;
  /** For `createMatch`. */
  setup: Setup<Types['options']>;
  moves: Types['move'][];
  /** `phases[0]` follows the deal, and `phases[n]` follows the nth move. */
  phases: string[];
}

/** Game codes. A witness takes a path or a loop that the others do not. */
interface Stored {
  starts: string[];
  covering: Record<string, string>;
  witnesses: string[];
}

const byId: Record<string, Stored> = {
  'baker-street': bakerStreet,
  clue,
  'dead-end': deadEnd,
  moriarty,
};

function storedOf({ id }: { id: string }): Stored {
  const stored = byId[id];
  if (!stored) throw new Error(`Run test/model/write.ts, and list records/${id}.ts in paths.ts`);
  return stored;
}

/** Games that between them take every path and loop that the rules allow. */
export function storedRecords(game: Game): MatchRecord[] {
  const { starts, covering, witnesses } = storedOf(game);
  return [...starts, ...Object.values(covering), ...witnesses].map(parseCode);
}

/** A few short games that together reach every state of a statechart and take every branch. */
export function coveringPaths<Types extends GameTypes>(game: Game<Types>): ModelPath<Types>[] {
  return Object.entries(storedOf(game).covering).map(([name, code]) => {
    const { setup, moves } = parseCode(code) as MatchRecord<Types>;
    const match = createMatch(game, setup);
    const phases = [match.phase];
    for (const move of moves) {
      match.play(match.toMove, move);
      phases.push(match.phase);
    }
    return { name, setup, moves, phases };
  });
}
