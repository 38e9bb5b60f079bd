import {
  answerFromMarks,
  applyAction,
  checkMarks,
  deducedCards,
} from '@deerstalker/core/deduction';
import { digestOf, ENVELOPE, factsOf, helpFor, LAST_STAGE } from '@deerstalker/core/deduction';
import { MARKS, marksAgree, nextStep, NO_PROGRESS } from '@deerstalker/core/deduction';
import type { Action, CheckedMark, Fact, Progress } from '@deerstalker/core/deduction';
import type { SolvablePuzzle, Step } from '@deerstalker/core/deduction';

/** What the panel beside the grid says. */
export type PanelState =
  | { kind: 'clue'; index: number }
  | { kind: 'hint'; step: Step & { index: number }; stage: number }
  | { kind: 'slip'; slip: CheckedMark }
  | { kind: 'ready' }
  /** `fault` counts through the marks that are not proven. */
  | { kind: 'checked'; judged: CheckedMark[]; fault: number }
  | { kind: 'refused'; cards: string[] }
  | { kind: 'solution'; index: number }
  | { kind: 'ended' };

/** One pupil's attempt at one puzzle: their work, and what the panel says about it. */
export class Attempt {
  panel: PanelState;
  progress: Progress;
  /** Told of each action that has changed the work. */
  onAction?: (action: Action) => void;
  /** The clue that was read last, to which the panel returns. */
  private clue = 0;

  constructor(
    readonly puzzle: SolvablePuzzle,
    earlier: Progress = NO_PROGRESS,
  ) {
    this.progress = { ...earlier, puzzle: digestOf(puzzle.code) };
    this.panel = this.unfinishedHint() ?? this.defaultPanel();
  }

  /** Whether work can be of this puzzle. Work that names none must fit the grid, and bear out its result. */
  static fits(puzzle: SolvablePuzzle, progress: Progress): boolean {
    if (progress.puzzle) return progress.puzzle === digestOf(puzzle.code);
    const { caseFile, verdict, cells } = puzzle;
    // Marks are stored in pairs, for every square or for none.
    if (progress.marks.length && progress.marks.length !== cells.length + (cells.length % 2))
      return false;
    const marks = factsOf(puzzle, progress.marks);
    return (
      progress.ending !== 'deduced' ||
      deducedCards(caseFile, verdict.steps, marks).length === verdict.solution.length
    );
  }

  get marks(): Fact[] {
    return factsOf(this.puzzle, this.progress.marks);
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
    this.apply({ type: 'mark', cell, mark: MARKS[MARKS.indexOf(this.progress.marks[cell]) + 1] });
    // A hint that has not yet told its step stays up while the pupil works on it.
    if (this.panel.kind !== 'hint' || this.panel.stage === LAST_STAGE)
      this.panel = this.defaultPanel();
  }

  clear(): void {
    this.apply({ type: 'clear' });
    this.panel = this.defaultPanel();
  }

  hint(): void {
    if (this.progress.ending) return;
    const help = helpFor(this.puzzle, this.marks);
    if (help.kind !== 'hint') {
      this.apply({ type: 'hint' });
      this.panel = help;
      return;
    }
    const { panel } = this;
    const { index } = help.step;
    const reached = this.stageOf(index);
    // A stage that is paid for and out of sight is shown again, before the next is sold.
    const isInSight = panel.kind === 'hint' && panel.step.index === index;
    if (!reached || reached === LAST_STAGE || isInSight) this.apply({ type: 'hint' });
    this.panel = { ...help, stage: this.stageOf(index) };
  }

  check(): void {
    if (this.progress.ending) return;
    this.apply({ type: 'check' });
    this.showVerdicts();
  }

  /** Shows what a check would, and charges nothing. */
  showVerdicts(): void {
    this.panel = { kind: 'checked', judged: checkMarks(this.puzzle, this.marks), fault: 0 };
  }

  peek(): void {
    this.apply({ type: 'peek' });
  }

  answer(cards: string[]): void {
    this.apply({ type: 'answer', cards });
    this.panel = this.progress.ending ? this.defaultPanel() : { kind: 'refused', cards };
  }

  giveUp(): void {
    this.apply({ type: 'giveUp' });
    this.panel = { kind: 'solution', index: 0 };
  }

  private apply(action: Action): void {
    const before = this.progress;
    this.progress = applyAction(this.puzzle, before, action);
    if (this.progress !== before) this.onAction?.(action);
  }

  private stageOf(step: number): number {
    return this.progress.paid?.stages[step] ?? 0;
  }

  /** A hint that was begun before a reload, and is still needed. */
  private unfinishedHint(): PanelState | undefined {
    const stages = Object.values(this.progress.paid?.stages ?? {});
    if (this.progress.ending || stages.every((stage) => stage === LAST_STAGE)) return undefined;
    const step = nextStep(this.puzzle.caseFile, this.puzzle.verdict, this.marks);
    const stage = step && this.stageOf(step.index);
    return step && stage && stage < LAST_STAGE ? { kind: 'hint', step, stage } : undefined;
  }
}
