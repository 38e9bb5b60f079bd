import { TILES, tilesOf, type Stack, type Tile } from '../rules/tiles.js';
import type { MoriartyView } from '../rules/view.js';

/**
 * A stack from the top down, with a gap for each tile that the view does not place. A tile that
 * Moriarty removes goes underneath in plain sight, and rises by two with each draw.
 */
function knownOrder({ log, stacks, tops }: MoriartyView, stack: Stack): (Tile | undefined)[] {
  const order: (Tile | undefined)[] = [];
  // The log is read backwards from the stack's present size.
  let size = stacks[stack];
  let risen = 0;
  for (const entry of log.toReversed()) {
    // A veto returns a tile without naming it.
    if (entry.type === 'veto') break;
    if (!('tile' in entry) || TILES[entry.tile].kind !== stack) continue;
    if (entry.type === 'keep') {
      risen += size ? 2 : 1;
      size++;
    } else if (entry.type === 'remove') {
      size--;
      if (size >= risen) order[size - risen] = entry.tile;
    }
  }
  order[0] ??= tops.find((tile) => TILES[tile].kind === stack);
  return order;
}

/** Each pair that a draw from the stack may bring. A last tile is paired with itself. */
export function possibleDraws(view: MoriartyView, stack: Stack): [Tile, Tile][] {
  const order = knownOrder(view, stack);
  const unplaced = tilesOf(stack).filter((tile) => !view.web[tile] && !order.includes(tile));
  const tilesAt = (depth: number): Tile[] => (order[depth] ? [order[depth]] : unplaced);
  return tilesAt(0).flatMap((first) => {
    const seconds = view.stacks[stack] > 1 ? tilesAt(1).filter((each) => each !== first) : [first];
    return seconds.map((second): [Tile, Tile] => [first, second]);
  });
}
