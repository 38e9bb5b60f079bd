import { append } from '../../../engine/index.js';
import type { MoriartyEntry, MoriartyState as State } from './state.js';
import { TILES, type Stack, type Tile } from './tiles.js';
import { unsolvedIn } from './web.js';

export type Change = Partial<State>;

type WithoutPiece<Entry> = Entry extends unknown ? Omit<Entry, 'piece'> : never;

/** A change with its entry in the log, and after that each Crime that it solves or unsolves. */
export function withEntry(
  state: State,
  entry: WithoutPiece<MoriartyEntry>,
  change: Change = {},
): Change {
  const piece = state.turn;
  let history = append(state.history, { piece, ...entry });
  if (change.web && entry.type !== 'keep' && entry.type !== 'crime') {
    const [before, after] = [unsolvedIn(state.web), unsolvedIn(change.web)];
    for (const tile of before)
      if (!after.includes(tile)) history = append(history, { type: 'solved', piece, tile });
    for (const tile of after)
      if (!before.includes(tile)) history = append(history, { type: 'unsolved', piece, tile });
  }
  return { ...change, history };
}

export function putUnder({ stacks }: State, tile: Tile | undefined): Change {
  if (!tile) return {};
  const stack = TILES[tile].kind as Stack;
  return { stacks: { ...stacks, [stack]: [...stacks[stack], tile] } };
}
