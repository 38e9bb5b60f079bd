import {
  ENVELOPE,
  checkRevealsAnswer,
  judgeMark,
  marksAgree,
  answerFromMarks,
  MARKS,
  nextStep,
  NO_PROGRESS,
  deducedCards,
} from '@deerstalker/core/deduction';
import type { Fact, Progress, Step, Verdict } from '@deerstalker/core/deduction';
import { cellAt, type SolvablePuzzle } from './assessed-puzzle.js';

export type Judged = Verdict & { mark: Fact; cell: number };

/** What the panel beside the grid says. */
export type PanelState =
  | { kind: 'clue'; index: number }
  /** Stage 1 says where to look, 2 how to reason, and 3 gives the step. */
  | { kind: 'hint'; step: Step; stage: number }
  | { kind: 'slip'; slip: Judged }
  | { kind: 'ready' }
  /** `fault` counts through the marks that are not proven. */
  | { kind: 'checked'; judged: Judged[]; fault: number }
  | { kind: 'refused'; cards: string[] }
  | { kind: 'solution'; index: number }
  | { kind: 'ended' };

const LAST_STAGE = 3;

/** One pupil's attempt at one puzzle. */
export class Attempt {
  panel: PanelState;
  /** The clue that was read last, to which the panel returns. */
  private clue = 0;
  /** The hint that was given last. Asking again goes further, as long as it is still needed. */
  private hinted: { facts: string; stage: number } | undefined;

  constructor(
    readonly puzzle: SolvablePuzzle,
    public progress: Progress = NO_PROGRESS,
  ) {
    this.panel = this.defaultPanel();
  }

  get marks(): Fact[] {
    return this.puzzle.cells.flatMap((cell, index) => {
      const mark = this.progress.marks[index];
      return mark === 'yes' || mark === 'no' ? { ...cell, holds: mark === 'yes' } : [];
    });
  }

  get isBegun(): boolean {
    const { marks, hints, attempts, ending } = this.progress;
    return marks.some(Boolean) || hints + attempts > 0 || !!ending;
  }

  /** The cards ticked in the envelope's column. */
  get ticked(): string[] {
    return this.marks.flatMap(({ card, holder, holds }) =>
      holds && holder === ENVELOPE ? card : [],
    );
  }

  /** Those of these cards that the grid does not show to be in the envelope. */
  unsupported(cards: readonly string[]): string[] {
    const { caseFile, verdict } = this.puzzle;
    const given = answerFromMarks(caseFile, verdict.steps, this.marks);
    return cards.filter((card) => !given.includes(card));
  }

  get hasConflictingMarks(): boolean {
    return !marksAgree(this.puzzle.caseFile, this.marks);
  }

  defaultPanel(): PanelState {
    return this.progress.ending ? { kind: 'ended' } : { kind: 'clue', index: this.clue };
  }

  read(index: number): void {
    const count = this.puzzle.notes.entries.length;
    this.clue = (index + count) % count || 0;
    this.panel = { kind: 'clue', index: this.clue };
  }

  press(cell: number): void {
    if (this.progress.ending) return;
    this.mark([cell], MARKS[MARKS.indexOf(this.progress.marks[cell]) + 1]);
    // A hint that has not yet told its step stays up while the pupil works on it.
    if (this.panel.kind !== 'hint' || this.panel.stage === LAST_STAGE)
      this.panel = this.defaultPanel();
  }

  clear(): void {
    this.progress = { ...this.progress, marks: [] };
    this.panel = this.defaultPanel();
  }

  hint(): void {
    const { caseFile, verdict } = this.puzzle;
    const judged = this.judged();
    const fault = (kind: string): Judged | undefined =>
      judged.find((each) => each.verdict === kind);
    const slip = fault('wrong') ?? (this.hasConflictingMarks ? fault('unproven') : undefined);
    const step = slip ? undefined : nextStep(caseFile, verdict, this.marks);
    if (slip) {
      if (this.panel.kind !== 'slip') this.count('hints');
      this.panel = { kind: 'slip', slip };
    } else if (step) {
      const facts = JSON.stringify(step.facts);
      const stage = facts === this.hinted?.facts ? Math.min(LAST_STAGE, this.hinted.stage + 1) : 1;
      this.hinted = { facts, stage };
      this.panel = { kind: 'hint', step, stage };
      this.count('hints');
      const cells = stage === LAST_STAGE ? step.facts.map((fact) => cellAt(this.puzzle, fact)) : [];
      this.mark(cells, step.facts[0]?.holds ? 'yes' : 'no');
    } else this.panel = { kind: 'ready' };
  }

  check(): void {
    const judged = this.judged();
    const again = this.panel.kind === 'checked';
    if (!again && judged.some(({ verdict }) => verdict !== 'proven')) this.count('checks');
    if (checkRevealsAnswer(this.puzzle.caseFile, this.marks)) this.peek();
    this.panel = { kind: 'checked', judged, fault: 0 };
  }

  peek(): void {
    this.progress = { ...this.progress, peeked: true };
  }

  answer(cards: string[]): void {
    this.count('attempts');
    const { caseFile, verdict } = this.puzzle;
    const shown = this.progress.peeked ? [] : deducedCards(caseFile, verdict.steps, this.marks);
    if (verdict.solution.every((card) => cards.includes(card)))
      this.end(shown.length === cards.length ? 'deduced' : 'guessed');
    else this.panel = { kind: 'refused', cards };
  }

  giveUp(): void {
    this.end('shown');
    this.panel = { kind: 'solution', index: 0 };
  }

  private end(ending: Progress['ending']): void {
    this.progress = { ...this.progress, ending };
    this.panel = this.defaultPanel();
  }

  private judged(): Judged[] {
    const { puzzle } = this;
    return this.marks.map((mark) => ({
      ...judgeMark(puzzle.caseFile, mark),
      mark,
      cell: cellAt(puzzle, mark),
    }));
  }

  private count(what: 'hints' | 'checks' | 'attempts'): void {
    this.progress = { ...this.progress, [what]: this.progress[what] + 1 };
  }

  private mark(cells: readonly number[], mark: Progress['marks'][number]): void {
    const marks = this.puzzle.cells.map((_, cell) =>
      cells.includes(cell) ? mark : this.progress.marks[cell],
    );
    this.progress = { ...this.progress, marks };
  }
}
