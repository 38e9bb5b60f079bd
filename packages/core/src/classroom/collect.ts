import { formatHandIn, sumResults, type HandIn, type Result } from '../deduction/index.js';
import { DRAWN_NUMBERS, type ListedPupil } from './assignment.js';
import type { FoundCodes } from './find-codes.js';
import { sharedNames } from './names.js';

export interface PupilResult extends Result {
  name: string;
  planned: number;
}

export interface Collection {
  /** In the order of the class list, and then by name. */
  pupils: PupilResult[];
  /** Those who handed in more than once. If their codes differ, the one with most puzzles counts, or the first. */
  repeated: { name: string; isSame: boolean; lines: number[] }[];
  /** Those on the class list who have no code. */
  missing: string[];
}

function groupsOf<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

const isDrawn = ({ assignment, pupil }: HandIn): boolean =>
  assignment > 0 && pupil >= DRAWN_NUMBERS.least;

/** Of a puzzle on its own, a pupil may hand in several, which are added up. */
function byLearner(handIns: readonly HandIn[]): HandIn[] {
  return groupsOf(handIns, ({ learner }) => learner).map((group) => ({
    ...group[0],
    ...sumResults(group),
    planned: group.length,
  }));
}

/** The class's results, from the codes of one assignment. */
export function collect(
  handIns: FoundCodes['handIns'],
  listed: readonly ListedPupil[],
): Collection {
  const groups = groupsOf(handIns, ({ pupil, learner }) => `${pupil} ${learner}`);
  const kept = groups.map((group) =>
    group.reduce((best, each) => (each.outcomes.length > best.outcomes.length ? each : best)),
  );
  const rows = handIns[0]?.assignment ? kept : byLearner(kept);
  const missing = listed.filter((_, index) => !rows.some(({ pupil }) => pupil === index + 1));
  const isShared = sharedNames([
    ...rows.map((row) => row.learner),
    ...missing.map(({ name }) => name),
  ]);
  const nameOf = (row: HandIn): string =>
    isDrawn(row) && isShared(row.learner) ? `${row.learner} #${row.pupil}` : row.learner;
  const placeOf = (row: HandIn): number =>
    row.assignment && !isDrawn(row) ? row.pupil : DRAWN_NUMBERS.least;
  return {
    pupils: rows
      .toSorted((a, b) => placeOf(a) - placeOf(b) || nameOf(a).localeCompare(nameOf(b), 'en'))
      .map((row) => ({ ...sumResults([row]), name: nameOf(row), planned: row.planned })),
    repeated: groups
      .filter(({ length }) => length > 1)
      .map((group) => ({
        name: nameOf(group[0]),
        isSame: new Set(group.map(formatHandIn)).size === 1,
        lines: group.map(({ line }) => line),
      })),
    missing: missing.map(({ name }) => name),
  };
}
