import { copy, isObject, SetupError } from '../../engine/index.js';
import { CHARACTERS, DECK, type Card, type Character } from './rules/cards.js';
import { TILES, type Kind, type Tile } from './rules/tiles.js';
import { explore, pathBack, type Web } from './rules/web.js';

/** What is in the box, for the author of a bot. */
export interface MoriartyComponents {
  readonly cards: { readonly deck: readonly Card[]; readonly characters: readonly Character[] };
  readonly board: {
    /** `borders` has a letter for the pattern on each edge. */
    readonly tiles: Record<Tile, { readonly kind: Kind; readonly borders: string }>;
    /** The fewest links between two tiles of a view's `web`. `Infinity` if they are not joined. */
    distance(from: Tile, to: Tile, web: Web): number;
  };
}

function distance(from: Tile, to: Tile, web: Web): number {
  for (const [field, tile] of Object.entries({ from, to }))
    if (!Object.hasOwn(TILES, tile)) throw new SetupError(field, 'the name of a tile', tile);
  if (!isObject(web)) throw new SetupError('web', 'the "web" of a view', web);
  const reached = explore(web, from);
  return reached.has(to) ? pathBack(reached, to).length - 1 : Infinity;
}

const tiles = Object.fromEntries(
  Object.entries(TILES).map(([tile, { kind, borders }]) => [tile, { kind, borders }]),
) as MoriartyComponents['board']['tiles'];

// Copies, so that a caller who sorts a list does not change the deal.
export const components: MoriartyComponents = copy({
  cards: { deck: DECK, characters: CHARACTERS },
  board: { tiles, distance },
});
