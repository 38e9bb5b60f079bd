// `<moriarty-web>`, dealt with all 52 tiles on the table. No real game comes to that, since Moriarty
// removes tiles about as fast as a crowded table gains them.
import {
  afterAttaching,
  attachmentsOf,
} from '../../packages/core/src/games/moriarty/rules/attaching.js';
import { moriarty } from '../../packages/core/src/games/moriarty/game.js';
import {
  isEvidence,
  TILES,
  type Tile,
} from '../../packages/core/src/games/moriarty/rules/tiles.js';
import { groupOf, LOOSE, type Web } from '../../packages/core/src/games/moriarty/rules/web.js';
import '../../packages/elements/src/games/moriarty/index.js';

const EVERY_TILE = Object.keys(TILES) as Tile[];

/** The web with one more tile in Moriarty's group, if it fits anywhere there. */
function grown(web: Web, tile: Tile): Web | undefined {
  for (const base of groupOf(web, 'moriarty').reverse()) {
    const piece = { character: 'holmes', tile: base, kidnapped: false, guarding: [] } as const;
    const field = { web, pieces: [piece], turn: 0, power: null, movesLeft: 0 };
    const [attachment] = attachmentsOf(field, tile);
    if (attachment) return afterAttaching(field, attachment);
  }
  return undefined;
}

/** All the Evidence is joined to Moriarty, and every Crime waits, so there is most to search. */
function fullWeb(): Web {
  let web: Web = Object.fromEntries(EVERY_TILE.map((tile) => [tile, LOOSE]));
  for (let before; web !== before;) {
    before = web;
    for (const tile of EVERY_TILE.filter(isEvidence))
      if (!web[tile]?.links.length) web = grown(web, tile) ?? web;
  }
  return web;
}

const web = fullWeb();
const stacks = { location: [], clue: [], witness: [], informant: [], crime: [] };
const logic = moriarty.machine;
const { getInitialSnapshot } = logic;
logic.getInitialSnapshot = (scope, setup) => {
  const dealt = getInitialSnapshot(scope, setup);
  return { ...dealt, context: { ...dealt.context, web, stacks } };
};
