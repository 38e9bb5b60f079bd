import type { Work } from '../../../engine/index.js';
import { afterAttaching, attachmentsOf, canJoin, type Attachment } from '../rules/attaching.js';
import { isOccupied, pieceInTurn, type BoardState } from '../rules/board-state.js';
import { isEvidence, TILES, type Tile } from '../rules/tiles.js';
import { detach, groupOf, linksOf, tilesIn, type Laid, type Web } from '../rules/web.js';
import { assessWeb, type WebAssessment } from './assess.js';
import type { Odds } from './card-odds.js';
import { evaluate } from './evaluate.js';

/** What all the parts of one search share. */
export interface Search {
  readonly odds: Odds;
  /** How many more webs it may evaluate. */
  steps: number;
  /** How many steps one web costs, since a large one takes longer. */
  readonly cost: number;
  /** The strength of each web that has been built on, as its sketch has it. */
  readonly sketches: Map<Web, number>;
}

export interface Improvement {
  attachment: Attachment;
  web: Web;
  assessment: WebAssessment;
}

type Lift = Pick<Attachment, 'tile' | 'whole'>;

const LEAST_GAIN = 1;
/** The share of a step that it costs to sketch a web, or to look where a tile fits. */
const COST_OF_A_SKETCH = 0.4;
/** More than the error in a sum of scores. */
const ROUNDING = 0.01;

/** The score of a web, wherever the pieces stand. */
function strengthOf(web: Web, assessment: WebAssessment, odds: Odds): number {
  return evaluate({ web, pieces: [], turn: 0, power: null, movesLeft: 0 }, assessment, odds);
}

function sketchedStrengthOf(web: Web, search: Search): number {
  search.steps -= search.cost * COST_OF_A_SKETCH;
  return strengthOf(web, assessWeb(web, true), search.odds);
}

/** The web with the one link that an attachment must make, and every pose left as it is. */
function sketchOf(before: Web, base: Tile, { tile, whole }: Lift): Web {
  const web: Partial<Record<Tile, Laid>> = whole ? { ...before } : detach(before, tile);
  function link(one: Tile, other: Tile): void {
    const { at, turn, links } = web[one] as Laid;
    web[one] = { at, turn, links: [...links, other] };
  }
  link(base, tile);
  link(tile, base);
  return web;
}

/** What could be attached where the piece stands, if there were room. */
function liftsOf(board: BoardState, own: readonly Tile[], rearranging: boolean): Lift[] {
  const base = pieceInTurn(board).tile;
  const lifts: Lift[] = [];
  const looseCrimes: string[] = [];
  for (const tile of tilesIn(board.web)) {
    if (tile === base || !canJoin(base, tile)) continue;
    const isOwn = own.includes(tile);
    const isLinked = linksOf(board.web, tile).length > 0;
    const isFixed = tile === 'moriarty' || isOccupied(board, tile);
    if (isOwn && !rearranging) continue;
    // One loose Crime is as good as another with its border.
    if (!isEvidence(tile) && !isLinked && !isFixed) {
      if (looseCrimes.includes(TILES[tile].borders)) continue;
      looseCrimes.push(TILES[tile].borders);
    }
    if (!isFixed) lifts.push({ tile, whole: false });
    if (!isOwn && (isLinked || isFixed)) lifts.push({ tile, whole: true });
  }
  return lifts;
}

/**
 * The attachment that strengthens the web most, if any does. Fitting shapes is slow, so each tile is
 * first scored by its link alone, and only the most promising are fitted. When `rearranging`, it
 * also tries the tiles of the piece's own group.
 */
export function* bestAttachment(
  board: BoardState,
  assessment: WebAssessment,
  search: Search,
  rearranging: boolean,
): Work<Improvement | undefined> {
  const { odds, cost, sketches } = search;
  const base = pieceInTurn(board).tile;
  const own = groupOf(board.web, base);
  const now = strengthOf(board.web, assessment, odds);
  if (!sketches.has(board.web)) sketches.set(board.web, sketchedStrengthOf(board.web, search));
  // A sketch overrates a web whose borders are blocked. Only rearranging can unblock them.
  const excess = rearranging ? 0 : (sketches.get(board.web) as number) - now;
  const hopes: [Lift, number][] = [];
  for (const lift of liftsOf(board, own, rearranging)) {
    hopes.push([lift, sketchedStrengthOf(sketchOf(board.web, base, lift), search) - excess]);
    yield;
  }

  let most = now + LEAST_GAIN;
  let chosen: Improvement | undefined;
  for (const [{ tile, whole }, hope] of hopes.sort((one, other) => other[1] - one[1])) {
    if (hope <= most + ROUNDING || (chosen && search.steps <= 0)) break;
    search.steps -= cost * COST_OF_A_SKETCH;
    const ways: string[] = [];
    const attachments = attachmentsOf(board, tile, own);
    yield;
    for (const attachment of attachments) {
      // A tile's edges of one pattern seldom differ enough to be worth a step each.
      const way = `${attachment.onto}${TILES[tile].borders[attachment.edge]}`;
      if (attachment.whole !== whole || ways.filter((each) => each === way).length > 1) continue;
      ways.push(way);
      search.steps -= cost;
      const web = afterAttaching(board, attachment);
      const next = { attachment, web, assessment: assessWeb(web) };
      const strength = strengthOf(web, next.assessment, odds);
      yield;
      if (strength <= most) continue;
      [most, chosen] = [strength, next];
      if (most + ROUNDING >= hope) break;
    }
  }
  return chosen;
}
