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

function packRun(run: Fields[]): PackedMoves {
  const keys = Object.keys(run[0] as Fields);
  return combinations(run, keys).map((lists) =>
    Object.fromEntries(keys.map((key, index) => [key, lists[index] as unknown[]])),
  );
}

interface PackedRun {
  run: Fields[];
  entries: PackedMoves;
}

/** A shorter run is quicker to pack again than to remember. */
const LONG_RUN = 32;
/** By their first move. Rules give the same objects each time for a fixed list, such as accusations. */
const longRuns = new WeakMap<Fields, PackedRun>();

/** The moves from `start` on that have the same fields. */
function packRunAt(moves: readonly Fields[], start: number): PackedRun {
  const first = moves[start] as Fields;
  const known = longRuns.get(first);
  if (known?.run.every((move, index) => move === moves[start + index])) return known;
  let end = start + 1;
  while (end < moves.length && hasSameFields(first, moves[end] as Fields)) end++;
  const run = moves.slice(start, end);
  const packed = { run, entries: packRun(run) };
  if (run.length >= LONG_RUN) longRuns.set(first, packed);
  return packed;
}

/** Entries are shared between calls, so neither they nor the moves may be changed. */
export function packMoves(moves: readonly AnyMove[]): PackedMoves {
  const packed: PackedMoves = [];
  for (let start = 0; start < moves.length;) {
    const { run, entries } = packRunAt(moves as unknown as Fields[], start);
    packed.push(...entries);
    start += run.length;
  }
  return packed;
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
