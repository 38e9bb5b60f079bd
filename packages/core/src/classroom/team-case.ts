import { CaseError, caseOf, digestOf, formatPuzzleCode } from '../deduction/index.js';
import { makeAssessedPuzzle, solutionsLeft } from '../deduction/index.js';
import type { Categories, Notes, SolvablePuzzle } from '../deduction/index.js';

export const TEAM_SIZES = { least: 3, most: 4 };
const MOST_TRIES = 50;

/** One puzzle whose clues are dealt among a team. */
export interface TeamCase {
  puzzle: SolvablePuzzle;
  /** For each member, the code of a puzzle that has only their clues. */
  shares: string[];
  /** For each member, how many answers fit all the others' clues. Each is over 1. */
  answersWithout: number[];
}

function* countAnswers(notes: Notes): Generator<void, number> {
  const { caseFile } = caseOf(notes);
  const [count = 0] = yield* solutionsLeft(caseFile, [caseFile.clues.length]);
  return count;
}

/**
 * Deals a puzzle's clues round a team. `undefined` if a smaller group could solve it. Any such group
 * lacks a member, so it is enough to count the answers that fit without each one.
 */
export function* dealClues(
  puzzle: SolvablePuzzle,
  size: number,
): Generator<void, TeamCase | undefined> {
  const { notes } = puzzle;
  const dealtTo = (isMeant: (member: number) => boolean): Notes => ({
    ...notes,
    entries: notes.entries.filter((_, index) => isMeant(index % size)),
  });
  const members = Array.from({ length: size }, (_, member) => member);
  const answersWithout: number[] = [];
  for (const absent of members)
    answersWithout.push(yield* countAnswers(dealtTo((member) => member !== absent)));
  if (answersWithout.includes(1)) return undefined;
  const shares = members.map((own) => formatPuzzleCode(dealtTo((member) => member === own)));
  return { puzzle, shares, answersWithout };
}

export function* makeTeamCase(
  deck: Categories,
  { seed, level, size }: { seed: string; level: number; size: number },
): Generator<void, TeamCase> {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const puzzle = yield* makeAssessedPuzzle(deck, { seed: `${seed} ${tries}`, level });
    const dealt = yield* dealClues(puzzle, size);
    if (dealt) return dealt;
  }
  throw new CaseError('too-hard', `This deck gave no case with clues for ${size}`);
}

/** Lets a link check an answer that it does not spell out. Trying every answer would find it. */
export function answerDigest(share: string, cards: readonly string[]): number {
  return digestOf(JSON.stringify([share, cards.toSorted()]));
}

/** The sizes of the fewest groups of at most `most` that hold everyone, as even as can be. */
export function groupSizes(count: number, most: number): number[] {
  const groups = Math.ceil(count / most);
  return Array.from({ length: groups }, (_, index) =>
    Math.floor((count + groups - 1 - index) / groups),
  );
}

/** Teams of four and three. Five pupils make one team, as two would leave a pair. */
export function teamSizes(count: number): number[] {
  if (count < TEAM_SIZES.least) return [];
  const sizes = groupSizes(count, TEAM_SIZES.most);
  return sizes.some((size) => size < TEAM_SIZES.least) ? [count] : sizes;
}
