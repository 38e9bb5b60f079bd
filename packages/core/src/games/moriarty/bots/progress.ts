import { isEvidence, TILES, type Tile } from '../rules/tiles.js';
import { explore, linksOf, tilesIn, type Web } from '../rules/web.js';
import { freeCrimeBorders, isCrime, looseCrimeBorders, openings } from './crime-borders.js';

/** How far a web has come, as the casual bot sees it. It is a baseline, so it is never tuned. */
export function progressOf(web: Web): number {
  const group = [...explore(web, 'moriarty', isEvidence).keys()];
  let [progress, unsolved, patterns] = [0, 0, ''];
  // Each is struck off as Evidence is found for it.
  let wanted = looseCrimeBorders(web);
  function offer(borders: string, ifWanted: number, ifNot: number): void {
    for (const border of borders) {
      progress += wanted.includes(border) ? ifWanted : ifNot;
      wanted = wanted.replace(border, '');
    }
  }

  for (const tile of group.slice(1)) {
    progress += isCrime(tile) ? 100 : 16;
    patterns += TILES[tile].borders;
    if (!isCrime(tile)) offer(openings(web, tile, group), 40, 8);
  }
  for (const pattern of 'abc') if (patterns.includes(pattern)) progress += 20;
  let lead = patterns ? 80 : 0;
  const counted = new Set<Tile>(group);
  for (const tile of tilesIn(web)) {
    if (group.includes(tile)) continue;
    const links = linksOf(web, tile);
    if (isCrime(tile)) {
      unsolved++;
      if (links.length) progress += 45;
      continue;
    }
    if (TILES[tile].borders.includes('k')) lead = Math.max(lead, links.length ? 50 : 25);
    offer(freeCrimeBorders(web, tile), 28, 4);
    if (links.some(isEvidence)) progress += 6;
    if (!links.length || counted.has(tile)) continue;
    // A group apart from Moriarty is worth more for each step that it has made toward him.
    let [crimes, edges] = [0, ''];
    for (const [each] of explore(web, tile, isEvidence)) {
      if (isCrime(each) && !counted.has(each)) crimes++;
      counted.add(each);
      edges += TILES[each].borders;
    }
    progress += (crimes + 1) * (edges.includes('k') ? 24 : /[a*]/.test(edges) ? 12 : 0);
  }
  return unsolved ? progress + lead : Infinity;
}
