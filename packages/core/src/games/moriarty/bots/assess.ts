import { isEvidence, TILES, tilesOf, type Tile } from '../rules/tiles.js';
import { explore, linksOf, tilesIn, type Web } from '../rules/web.js';
import { freeCrimeBorders, isCrime, looseCrimeBorders, openings } from './crime-borders.js';
import { WEIGHTS } from './weights.js';

export const WON = 1e6;

/** What the web would lose with a piece of Evidence. */
export interface Stake {
  tile: Tile;
  /** Whether a path of Evidence leads from it to Moriarty. */
  isJoined: boolean;
  /** Its own score, and that of the Crimes on it. */
  own: number;
  /** The score of what it would cut off. */
  cut: number;
}

export interface WebAssessment {
  /** How far the web has come, wherever the pieces stand. */
  progress: number;
  unsolved: number;
  stakes: Stake[];
}

const CRIMES = tilesOf('crime');

/** What a tile's borders can join, as bits. A bridge joins dots to one of the other patterns. */
const [BLACK, DOTS, BARS, LINE, BRIDGE] = [1, 2, 4, 8, 16];
const TRAITS = new Map(
  Object.entries(TILES).map(([tile, { borders }]) => [
    tile,
    [/k/, /[a*]/, /[b*]/, /[c*]/, /a[bc]|\*/].reduce(
      (traits, pattern, bit) => traits | (Number(pattern.test(borders)) << bit),
      0,
    ),
  ]),
);
const traitsOf = (tile: Tile): number => TRAITS.get(tile) as number;

/** Every path needs a black Location and a bridge, so the first of each counts for most. */
function creditEssentials(stakes: readonly Stake[], bestBlack: number): number {
  const blacks = [WEIGHTS.spareBlack, bestBlack];
  const bridges = [WEIGHTS.spareBridge, WEIGHTS.bridge];
  let sum = 0;
  for (const stake of stakes) {
    const traits = traitsOf(stake.tile);
    const score = (traits & BLACK ? blacks.pop() : traits & BRIDGE ? bridges.pop() : 0) ?? 0;
    stake.own += score;
    sum += score;
  }
  return sum;
}

/** A sketch assumes that there is room for a Crime on every free border, and so reads no pose. */
export function assessWeb(web: Web, isSketch = false): WebAssessment {
  const stakes: Stake[] = [];
  /** The order in which the search met each tile. */
  const met = new Map<Tile, number>().set('moriarty', 0);
  const obstacles = isSketch ? [] : [...explore(web, 'moriarty', isEvidence).keys()];
  // The borders of loose Crimes and of those to come. Each is struck off as Evidence is found for it.
  let wanted = looseCrimeBorders(web);
  let toCome = '';
  for (const crime of CRIMES) if (!web[crime]) toCome += TILES[crime].borders.charAt(0);
  let unsolved = CRIMES.length - toCome.length;
  // Of the group being searched.
  let traits = 0;
  let crimes = 0;
  /** The earliest tile that the branch last searched has a link to. */
  let loop = 0;

  function scoreOfBorders(tile: Tile, isJoined: boolean): number {
    const free =
      isJoined && !isSketch ? openings(web, tile, obstacles) : freeCrimeBorders(web, tile);
    let score = 0;
    for (const border of free) {
      if (wanted.includes(border)) {
        score += isJoined ? WEIGHTS.wantedJoined : WEIGHTS.wantedApart;
        wanted = wanted.replace(border, '');
      } else if (toCome.includes(border)) {
        score += isJoined ? WEIGHTS.spareJoined : WEIGHTS.spareApart;
        toCome = toCome.replace(border, '');
      }
    }
    return score;
  }

  /** Depth first. Gives the score of a branch. */
  function visit(tile: Tile, isJoined: boolean): number {
    const order = met.size;
    const links = linksOf(web, tile);
    const place = isJoined ? WEIGHTS.joined : links.some(isEvidence) ? WEIGHTS.linked : 0;
    const stake: Stake = { tile, isJoined, own: place + scoreOfBorders(tile, isJoined), cut: 0 };
    met.set(tile, order);
    stakes.push(stake);
    traits |= traitsOf(tile);
    let beyond = 0;
    let earliest = order;
    for (const next of links) {
      const seen = met.get(next);
      if (isCrime(next)) {
        if (seen !== undefined) continue;
        met.set(next, order);
        crimes++;
        stake.own += isJoined ? WEIGHTS.solved : WEIGHTS.led;
      } else if (seen === undefined) {
        const branch = visit(next, isJoined);
        beyond += branch;
        if (loop >= order) stake.cut += isJoined ? branch : 2 * WEIGHTS.linked;
        earliest = Math.min(earliest, loop);
      } else earliest = Math.min(earliest, seen);
    }
    loop = earliest;
    return stake.own + beyond;
  }

  let progress = 0;
  for (const tile of linksOf(web, 'moriarty')) if (!met.has(tile)) progress += visit(tile, true);
  unsolved -= crimes;
  if (!unsolved) return { progress: WON, unsolved, stakes };
  if (traits & BARS) progress += WEIGHTS.pattern;
  if (traits & LINE) progress += WEIGHTS.pattern;

  let bestBlack = traits ? WEIGHTS.blackJoined : 0;
  for (const tile of tilesIn(web)) {
    if (met.has(tile) || isCrime(tile)) continue;
    const first = stakes.length;
    const isLinked = linksOf(web, tile).length > 0;
    traits = crimes = 0;
    progress += visit(tile, false);
    if (traits & BLACK)
      bestBlack = Math.max(bestBlack, isLinked ? WEIGHTS.blackLinked : WEIGHTS.blackLoose);
    if (!isLinked || !(traits & DOTS)) continue;
    // A group apart from Moriarty is worth more for each step that it has made toward him.
    const toward = (crimes + 1) * (traits & BLACK ? WEIGHTS.blackGroup : WEIGHTS.dottedGroup);
    progress += toward;
    for (const stake of stakes.slice(first)) if (traitsOf(stake.tile) & DOTS) stake.cut += toward;
  }
  return { progress: progress + creditEssentials(stakes, bestBlack), unsolved, stakes };
}
