import { expect, test } from 'vitest';
import { Random, createBot, createMatch } from '../../../engine/index.js';
import { cornerOf, ORIGIN, moriarty, TILES, unsolvedIn } from '../index.js';

/** The outside angles of each shape, in degrees. Nothing here uses the game's own geometry. */
const HEXAGON = [60, 60, 60, 60, 60, 60];
const BENDS = {
  moriarty: HEXAGON,
  location: HEXAGON,
  witness: [90, 30, 120, 30, 90],
  clue: [90, 90, 90, 90],
  informant: [120, 120, 120],
  crime: [60, 120, 60, 120],
};
const SLACK = 1e-6;

function edgesOf(tile, { at: [a, b, c, d], turn }) {
  let from = [(a + b * Math.sqrt(3)) / 2, (c + d * Math.sqrt(3)) / 2];
  let heading = 30 * turn;
  return BENDS[TILES[tile].kind].map((bend, index) => {
    const angle = (heading * Math.PI) / 180;
    const edge = {
      from,
      to: [from[0] + Math.cos(angle), from[1] + Math.sin(angle)],
      border: TILES[tile].borders[index],
    };
    [from, heading] = [edge.to, heading + bend];
    return edge;
  });
}

const isOutside = ({ from, to }, [x, y]) =>
  (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]) < SLACK;
const parts = (one, other) => one.some((edge) => other.every(({ from }) => isOutside(edge, from)));
const meets = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]) < SLACK;

function shouldConnect(kinds, one, other) {
  const borders = one.flatMap((mine) =>
    other.flatMap((theirs) =>
      meets(mine.from, theirs.to) && meets(mine.to, theirs.from)
        ? [mine.border, theirs.border]
        : [],
    ),
  );
  const pair = borders.sort().join('');
  if (pair === 'kk') return kinds.includes('moriarty');
  if (/^([u-z])\1$/.test(pair)) return kinds.filter((kind) => kind === 'crime').length === 1;
  return /^(aa|bb|cc|\*[*abc])$/.test(pair);
}

function groupAt(web, tile, found = new Set()) {
  found.add(tile);
  for (const next of web[tile].links) if (!found.has(next)) groupAt(web, next, found);
  return found;
}

/** Tries every path, and counts its Evidence. */
function leadsToMoriarty(web, path) {
  return web[path.at(-1)].links.some((next) =>
    next === 'moriarty'
      ? path.length > 2
      : TILES[next].kind !== 'crime' &&
        !path.includes(next) &&
        leadsToMoriarty(web, [...path, next]),
  );
}

/** Casual bots build toward Moriarty, and now and then something is attached at random. */
const webs = Array.from({ length: 25 }, (_, seed) => {
  const match = createMatch(moriarty, { players: 3 + (seed % 4), seed });
  const random = Random.seeded(`${seed}`);
  const bot = createBot(moriarty, { seed });
  const seen = [];
  while (match.toMove !== null) {
    const legal = match.legalMoves(match.toMove);
    const attachments = legal.filter(({ type }) => type === 'attach');
    const move =
      attachments.length && random.below(3) === 0
        ? random.pick(attachments)
        : bot.choose(match.view(match.toMove), legal);
    match.play(match.toMove, move);
    if (['attach', 'reveal', 'remove'].includes(move.type)) seen.push(match.view(0).web);
  }
  return seen.filter((_, index) => index % 3 === 0);
}).flat();

const pairs = webs.flatMap((web) => {
  const edges = Object.fromEntries(
    Object.keys(web).map((tile) => [tile, edgesOf(tile, web[tile])]),
  );
  return Object.keys(web).flatMap((tile) =>
    [...groupAt(web, tile)].slice(1).map((other) => ({
      tiles: [tile, other],
      linked: web[tile].links.includes(other),
      one: edges[tile],
      other: edges[other],
    })),
  );
});

test('every shape closes, with edges of one length and a border on each', () => {
  for (const [tile, { shape, borders }] of Object.entries(TILES)) {
    const edges = edgesOf(tile, ORIGIN);
    expect(borders).toHaveLength(edges.length);
    edges.forEach(({ to }, edge) => {
      expect(
        meets(to, edgesOf(tile, { at: cornerOf(shape, ORIGIN, edge + 1), turn: 0 })[0].from),
      ).toBe(true);
    });
  }
});

test('no two tiles of a group overlap', () => {
  expect(pairs.length).toBeGreaterThan(10_000);
  expect(
    pairs.filter(({ one, other }) => !parts(one, other) && !parts(other, one)).slice(0, 1),
  ).toEqual([]);
});

test('tiles of a group are connected exactly where matching borders touch', () => {
  const wrong = pairs.filter(
    ({ tiles, linked, one, other }) =>
      linked !==
      shouldConnect(
        tiles.map((tile) => TILES[tile].kind),
        one,
        other,
      ),
  );
  expect(wrong.slice(0, 1)).toEqual([]);
});

test('a Crime is solved exactly when a path of two or more Evidence tiles joins it to Moriarty', () => {
  let solved = 0;
  for (const web of webs) {
    const crimes = Object.keys(web).filter((tile) => TILES[tile].kind === 'crime');
    const unsolved = crimes.filter((crime) => !leadsToMoriarty(web, [crime]));
    expect(unsolvedIn(web)).toEqual(unsolved);
    solved += crimes.length - unsolved.length;
  }
  expect(solved).toBeGreaterThan(10);
});
