import { sameValue, type AnyMove } from '../engine/index.js';

/**
 * Legal moves, in order. Each entry lists values for a move's fields, and stands for every
 * combination of them, so Clue's 324 accusations are one entry.
 */
export type PackedMoves = Record<string, unknown[]>[];

type Fields = Record<string, unknown>;

/** The runs of neighbours that belong together. */
function runsOf(moves: Fields[], belongs: (first: Fields, other: Fields) => boolean): Fields[][] {
  const runs: Fields[][] = [];
  let run: Fields[] | undefined;
  for (const move of moves) {
    if (run && belongs(run[0] as Fields, move)) run.push(move);
    else runs.push((run = [move]));
  }
  return runs;
}

/** For moves with the same fields: entries, each as a list of values for each of these keys. */
function combinations(moves: Fields[], [key = '', ...later]: string[]): unknown[][][] {
  if (!later.length) return [[moves.map((move) => move[key])]];
  const entries: unknown[][][] = [];
  for (const run of runsOf(moves, (first, other) => sameValue(first[key], other[key]))) {
    const value = run[0]?.[key];
    for (const rest of combinations(run, later)) {
      const [values, ...lastRest] = entries.at(-1) ?? [];
      if (values && sameValue(lastRest, rest)) values.push(value);
      else entries.push([[value], ...rest]);
    }
  }
  return entries;
}

function hasSameFields(first: Fields, other: Fields): boolean {
  for (const key in first) if (!(key in other)) return false;
  for (const key in other) if (!(key in first)) return false;
  return true;
}

export function packMoves(moves: readonly AnyMove[]): PackedMoves {
  return runsOf(moves as unknown as Fields[], hasSameFields).flatMap((run) => {
    const keys = Object.keys(run[0] as Fields);
    return combinations(run, keys).map((lists) =>
      Object.fromEntries(keys.map((key, index) => [key, lists[index] as unknown[]])),
    );
  });
}

export function unpackMoves<Move extends AnyMove>(packed: PackedMoves): Move[] {
  return packed.flatMap((entry) =>
    Object.entries(entry).reduce<Fields[]>(
      (begun, [key, values]) =>
        begun.flatMap((move) => values.map((value) => ({ ...move, [key]: value }))),
      [{}],
    ),
  ) as unknown as Move[];
}
