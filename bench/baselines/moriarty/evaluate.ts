import { DECK, type Card } from '../../../packages/core/src/games/moriarty/rules/cards.js';
import {
  isProtected,
  pieceInTurn,
  type BoardState,
} from '../../../packages/core/src/games/moriarty/rules/board-state.js';
import { overlaps, poseAgainst } from '../../../packages/core/src/games/moriarty/rules/geometry.js';
import {
  isCrimeBorder,
  isEvidence,
  SHAPES,
  TILES,
  tilesOf,
  type Tile,
} from '../../../packages/core/src/games/moriarty/rules/tiles.js';
import {
  explore,
  isOrphan,
  linksOf,
  tilesIn,
  type Laid,
  type Web,
} from '../../../packages/core/src/games/moriarty/rules/web.js';

export const WON = 1e6;
const CRIME = 100;
const CAPTIVE = 70;
/** The borders that a black Location can join. */
const LEADS_ON = /[a*]/;

const CRIMES = new Set(tilesOf('crime'));
const isCrime = (tile: Tile): boolean => CRIMES.has(tile);

/** The chance that each card is the next one played. */
export type Odds = Partial<Record<Card, number>>;

export function oddsOf(discards: readonly Card[]): Odds {
  const odds: Odds = {};
  // Discards come back after a shuffle, so they count for a little.
  const all = DECK.length - 0.75 * discards.length;
  for (const card of DECK) odds[card] = (odds[card] ?? 0) + 1 / all;
  for (const card of discards) odds[card] = (odds[card] ?? 0) - 0.75 / all;
  return odds;
}

export interface WebAssessment {
  /** How far the web has come, wherever the pieces stand. */
  progress: number;
  unsolved: number;
  /** The progress that would fall away from Moriarty with each tile joined to him. */
  progressAtRisk: Map<Tile, number>;
}

const CRIME_BORDERS = new Map(
  Object.entries(TILES).map(([tile, { borders }]) => [
    tile,
    [...borders].filter(isCrimeBorder).join(''),
  ]),
);

/** The crime borders of a piece of Evidence that no Crime has taken. */
export function freeCrimeBorders(web: Web, tile: Tile): string {
  let free = CRIME_BORDERS.get(tile) as string;
  if (free)
    for (const link of linksOf(web, tile))
      if (isCrime(link)) free = free.replace(TILES[link].borders.charAt(0), '');
  return free;
}

/** One border for each Crime that is connected to nothing. */
export function looseCrimeBorders(web: Web): string {
  let borders = '';
  for (const crime of CRIMES)
    if (web[crime]?.links.length === 0) borders += TILES[crime].borders.charAt(0);
  return borders;
}

/** The crime borders of a tile that have room for a Crime. */
function openings(web: Web, tile: Tile, group: readonly Tile[]): string {
  const { borders, shape } = TILES[tile];
  const free = freeCrimeBorders(web, tile);
  let open = '';
  for (let onto = 0; free && onto < borders.length; onto++) {
    if (!free.includes(borders.charAt(onto))) continue;
    const fits = (edge: number): boolean => {
      const pose = poseAgainst(SHAPES.crime, edge, shape, web[tile] as Laid, onto);
      return !group.some((each) =>
        overlaps(SHAPES.crime, pose, TILES[each].shape, web[each] as Laid),
      );
    };
    if (fits(0) || fits(1)) open += borders.charAt(onto);
  }
  return open;
}

export function assessWeb(web: Web): WebAssessment {
  const group = [...explore(web, 'moriarty', isEvidence).keys()];
  const progressAtRisk = new Map<Tile, number>();
  const depths = new Map<Tile, number>([['moriarty', 0]]);
  let patterns = '';
  // Each is struck off as Evidence is found for it.
  let wanted = looseCrimeBorders(web);

  /** Depth first. Gives the score of a branch, and the least depth that it loops back to. */
  function visit(tile: Tile, depth: number): [number, number] {
    depths.set(tile, depth);
    if (!isEvidence(tile)) return [CRIME, depth];
    const links = linksOf(web, tile);
    const { borders } = TILES[tile];
    let score = 16;
    for (const border of openings(web, tile, group)) {
      score += wanted.includes(border) ? 40 : 8;
      wanted = wanted.replace(border, '');
    }
    let [stake, loop] = [score, depth];
    patterns += borders;
    for (const next of links) {
      const seen = depths.get(next);
      if (seen === undefined) {
        const [branch, back] = visit(next, depth + 1);
        score += branch;
        if (back >= depth) stake += branch;
        loop = Math.min(loop, back);
      } else if (!isCrime(next)) loop = Math.min(loop, seen);
    }
    progressAtRisk.set(tile, stake);
    return [score, loop];
  }

  let [progress, unsolved] = [0, 0];
  for (const tile of linksOf(web, 'moriarty')) if (!depths.has(tile)) progress += visit(tile, 1)[0];
  for (const pattern of 'abc') if (patterns.includes(pattern)) progress += 20;
  let lead = progressAtRisk.size ? 80 : 0;
  const counted = new Set<Tile>();
  for (const tile of tilesIn(web)) {
    if (depths.has(tile)) continue;
    const links = linksOf(web, tile);
    const { borders, kind } = TILES[tile];
    if (kind === 'crime') {
      unsolved++;
      if (links.length) progress += 45;
      continue;
    }
    if (borders.includes('k')) lead = Math.max(lead, links.length ? 50 : 25);
    for (const border of freeCrimeBorders(web, tile)) {
      progress += wanted.includes(border) ? 28 : 4;
      wanted = wanted.replace(border, '');
    }
    if (links.some(isEvidence)) progress += 6;
    if (!links.length || counted.has(tile)) continue;
    // A group apart from Moriarty is worth more for each step that it has made toward him.
    let [crimes, edges] = [0, ''];
    for (const [each] of explore(web, tile, isEvidence)) {
      if (isCrime(each) && !counted.has(each) && !depths.has(each)) crimes++;
      counted.add(each);
      edges += TILES[each].borders;
    }
    progress += (crimes + 1) * (edges.includes('k') ? 24 : LEADS_ON.test(edges) ? 12 : 0);
  }
  return { progress: unsolved ? progress + lead : WON, unsolved, progressAtRisk };
}

/** What Moriarty's coming cards may be expected to cost, at one tile. */
export function riskAt(
  { web, pieces }: BoardState,
  assessment: WebAssessment,
  odds: Odds,
  tile: Tile,
): number {
  const card = TILES[tile].kind === 'informant' ? 'informant' : tile;
  const each = (odds[card] ?? 0) + (isOrphan(web, tile) ? (odds.orphan ?? 0) / 2 : 0);
  if (!each) return 0;
  const loss =
    (assessment.progressAtRisk.get(tile) ?? 20 + 12 * linksOf(web, tile).length) +
    (pieces.some((piece) => piece.tile === tile) ? CAPTIVE : 0);
  return Math.min(0.7, each * (1 + 1.5 * assessment.unsolved)) * loss;
}

/** The score of ending a turn in this position. */
export function evaluate(board: BoardState, assessment: WebAssessment, odds: Odds): number {
  const { web, pieces, power } = board;
  if (!assessment.unsolved) return WON;
  const risk = (tile: Tile): number =>
    pieces.length && isProtected(board, tile) ? 0 : riskAt(board, assessment, odds, tile);
  let score = assessment.progress;
  for (const tile of tilesIn(web)) if (isEvidence(tile)) score -= risk(tile);
  for (const { kidnapped, tile } of pieces)
    score -= kidnapped
      ? CAPTIVE
      : tile === 'moriarty' || assessment.progressAtRisk.has(tile)
        ? 0
        : 10;
  if (power !== 'watson' || !pieces.length) return score;
  const { tile } = pieceInTurn(board);
  const guarded = (each: Tile): number => (isEvidence(each) ? risk(each) : 0);
  return score + guarded(tile) + Math.max(0, ...linksOf(web, tile).map(guarded));
}
