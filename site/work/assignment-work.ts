import {
  assignmentId,
  countOf,
  dealNext,
  parseAssignment,
  planFor,
  workOf,
} from '@deerstalker/core/classroom';
import type { Assignment, DealtPuzzle } from '@deerstalker/core/classroom';
import {
  formatHandIn,
  formatProgress,
  parseProgress,
  resultOf,
  tallyLastMark,
} from '@deerstalker/core/deduction';
import type { HandIn, Progress } from '@deerstalker/core/deduction';
import { Attempt, deckNamed, inSlices } from '@deerstalker/elements/worksheet';
import * as v from 'valibot';
import { keep, listKept, onKeptChange, readKept } from '../classroom/kept.js';
import { puzzleOf } from '../classroom/puzzle-view.js';

const SAVE = v.object({
  name: v.string(),
  puzzles: v.array(v.object({ code: v.string(), progress: v.string() })),
});

/** Those who have begun an assignment in this browser. */
export function pupilsHere(code: string): { number: number; name: string }[] {
  return listKept(`work/${assignmentId(code)}/`, SAVE).map(([number, { name }]) => ({
    number: Number(number),
    name,
  }));
}

/** One pupil's way through an assignment, kept in this browser. */
export class AssignmentWork {
  attempt: Attempt | undefined;
  hasFailedToSave = false;
  readonly assignment: Assignment;
  readonly #id: number;
  readonly #key: string;
  readonly #changed: () => void;
  #puzzles: DealtPuzzle[] = [];
  #dealing: Promise<void> | undefined;

  /** Throws a `RecordError` if the work that is kept is damaged. */
  constructor(
    code: string,
    readonly number: number,
    readonly name: string,
    changed: () => void,
  ) {
    this.assignment = parseAssignment(code);
    this.#id = assignmentId(code);
    this.#key = `work/${this.#id}/${number}`;
    this.#changed = changed;
    this.#load();
    onKeptChange(this.#key, () => {
      this.#load();
      changed();
    });
  }

  get planned(): number {
    return countOf(this.#plan);
  }

  get work(): Progress[] {
    return workOf({ puzzles: this.#puzzles });
  }

  /** The work so far, with the mark on which the pupil has stopped. */
  get handIn(): HandIn {
    const { attempt, work, planned } = this;
    const all = attempt ? work.with(-1, tallyLastMark(attempt.puzzle, attempt.progress)) : work;
    return {
      ...resultOf(all),
      learner: this.name,
      assignment: this.#id,
      pupil: this.number,
      planned,
    };
  }

  get resultCode(): string {
    return formatHandIn(this.handIn);
  }

  next(): Promise<void> {
    return (this.#dealing ??= this.#deal().finally(() => (this.#dealing = undefined)));
  }

  get #plan(): Assignment['plan'] {
    return planFor(this.assignment.plan, this.assignment.pupils[this.number - 1]);
  }

  async #deal(): Promise<void> {
    const [{ deck, seed }, { work }] = [this.assignment, this];
    const puzzle = await inSlices(
      dealNext(deckNamed(deck), this.#plan, `${seed} ${this.number}`, work),
    );
    // Another tab may have dealt it meanwhile.
    if (this.#puzzles.length !== work.length) return;
    this.#open(new Attempt(puzzle), work.length);
    this.#save(work.length);
  }

  #load(): void {
    this.#puzzles = readKept(this.#key, SAVE)?.puzzles ?? [];
    const last = this.#puzzles.at(-1);
    if (last)
      this.#open(
        new Attempt(puzzleOf(last.code), parseProgress(last.progress)),
        this.#puzzles.length - 1,
      );
  }

  #open(attempt: Attempt, index: number): void {
    this.attempt = attempt;
    attempt.onAction = () => this.#save(index);
  }

  #save(index: number): void {
    const { puzzle, progress } = this.attempt as Attempt;
    this.#puzzles[index] = { code: puzzle.code, progress: formatProgress(progress) };
    this.hasFailedToSave = !keep(this.#key, { name: this.name, puzzles: this.#puzzles });
    this.#changed();
  }
}
