import { finish, type Work } from '../../engine/work.js';
import type { Categories } from '../deck/columns.js';
import { ENVELOPE, type CaseFile, type Fact } from '../model/case-file.js';
import { caseOf, type Notes } from '../notation/notes.js';
import { assessPuzzle, type Assessment } from './assess.js';
import { makePuzzle, type PuzzleRequest } from './generate.js';
import { formatPuzzleCode } from './puzzle-code.js';
import { puzzleNotesOf } from './puzzle-notes.js';

/** A puzzle, and what the engine makes of it. */
export interface AssessedPuzzle<Verdict = Assessment> {
  notes: Notes;
  caseFile: CaseFile;
  /** Each clue's entry, counted from 1. The reader's hand is 0. */
  sources: number[];
  code: string;
  verdict: Verdict;
  /** The grid's squares, by card and then by holder. */
  cells: Omit<Fact, 'holds'>[];
}

/** One that has exactly one answer. */
export type SolvablePuzzle = AssessedPuzzle<Assessment & { answers: 'one' }>;

export function isSolvable(puzzle: AssessedPuzzle): puzzle is SolvablePuzzle {
  return puzzle.verdict.answers === 'one';
}

export function assessNotes(notes: Notes): AssessedPuzzle {
  return finish(assessInSteps(notes));
}

export function* assessInSteps(notes: Notes): Work<AssessedPuzzle> {
  const holders = [...notes.players.map(({ name }) => name), ENVELOPE];
  const cells = Object.values(notes.categories)
    .flat()
    .flatMap((card) => holders.map((holder) => ({ card, holder })));
  const code = formatPuzzleCode(notes);
  return { notes, ...caseOf(notes), code, verdict: yield* assessPuzzle(notes), cells };
}

export function* makeAssessedPuzzle(deck: Categories, asked: PuzzleRequest): Work<SolvablePuzzle> {
  const { caseFile } = yield* makePuzzle(deck, asked);
  yield;
  return (yield* assessInSteps(puzzleNotesOf(caseFile))) as SolvablePuzzle;
}

export function cellAt({ cells }: AssessedPuzzle, { card, holder }: Omit<Fact, 'holds'>): number {
  return cells.findIndex((cell) => cell.card === card && cell.holder === holder);
}
