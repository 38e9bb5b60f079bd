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
  digestOf,
  LAST_STAGE,
  NOTHING_PAID,
} from '@deerstalker/core/deduction';
import type { Fact, Paid, Progress, Step, Verdict } from '@deerstalker/core/deduction';
import { cellAt, type SolvablePuzzle } from './assessed-puzzle.js';

export type Judged = Verdict & { mark: Fact; cell: number };

/** What the panel beside the grid says. */
export type PanelState =
  | { kind: 'clue'; index: number }
  | { kind: 'hint'; step: Step & { index: number }; stage: number }
  | { kind: 'slip'; slip: Judged }
  | { kind: 'ready' }
  /** `fault` counts through the marks that are not proven. */
  | { kind: 'checked'; judged: Judged[]; fault: number }
  | { kind: 'refused'; cards: string[] }
  | { kind: 'solution'; index: number }
  | { kind: 'ended' };

/** One pupil's attempt at one puzzle. */
export class Attempt {
  panel: PanelState;
  /** The clue that was read last, to which the panel returns. */
  private clue = 0;
  progress: Progress;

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
    const attempt = new Attempt(puzzle, progress);
    return (
      progress.ending !== 'deduced' ||
      deducedCards(caseFile, verdict.steps, attempt.marks).length === verdict.solution.length
    );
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
    if (this.progress.ending) return;
    this.progress = { ...this.progress, marks: [] };
    this.panel = this.defaultPanel();
  }

  hint(): void {
    if (this.progress.ending) return;
    const { caseFile, verdict } = this.puzzle;
    const judged = this.judged();
    const fault = (kind: string): Judged | undefined =>
      judged.find((each) => each.verdict === kind);
    const slip = fault('wrong') ?? (this.hasConflictingMarks ? fault('unproven') : undefined);
    const step = slip ? undefined : nextStep(caseFile, verdict, this.marks);
    if (slip) {
      const { slips } = this.paid;
      if (!slips.includes(slip.cell)) this.pay('hints', { slips: [...slips, slip.cell] });
      this.panel = { kind: 'slip', slip };
    } else if (step) {
      const { panel, paid } = this;
      const reached = paid.stages[step.index] ?? 0;
      // A stage that is paid for and out of sight is shown again, before the next is sold.
      const isInSight = panel.kind === 'hint' && panel.step.index === step.index;
      const stage = reached && !isInSight ? reached : Math.min(LAST_STAGE, reached + 1);
      if (stage > reached) this.pay('hints', { stages: { ...paid.stages, [step.index]: stage } });
      this.panel = { kind: 'hint', step, stage };
      const cells = stage === LAST_STAGE ? step.facts.map((fact) => cellAt(this.puzzle, fact)) : [];
      this.mark(cells, step.facts[0]?.holds ? 'yes' : 'no');
    } else this.panel = { kind: 'ready' };
  }

  check(): void {
    if (this.progress.ending) return;
    const judged = this.judged();
    const checked = digestOf(JSON.stringify(this.marks));
    const isFaulty = judged.some(({ verdict }) => verdict !== 'proven');
    if (isFaulty && checked !== this.paid.checked) this.pay('checks', { checked });
    if (checkRevealsAnswer(this.puzzle.caseFile, this.marks)) this.peek();
    this.panel = { kind: 'checked', judged, fault: 0 };
  }

  peek(): void {
    if (!this.progress.peeked) this.progress = { ...this.progress, peeked: true };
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

  private get paid(): Paid {
    return this.progress.paid ?? NOTHING_PAID;
  }

  private pay(what: 'hints' | 'checks', bought: Partial<Paid>): void {
    this.count(what);
    this.progress = { ...this.progress, paid: { ...this.paid, ...bought } };
  }

  /** A hint that was begun before a reload, and is still needed. */
  private unfinishedHint(): PanelState | undefined {
    const { stages } = this.paid;
    if (this.progress.ending || Object.values(stages).every((stage) => stage === LAST_STAGE))
      return undefined;
    const step = nextStep(this.puzzle.caseFile, this.puzzle.verdict, this.marks);
    const stage = step && stages[step.index];
    return step && stage && stage < LAST_STAGE ? { kind: 'hint', step, stage } : undefined;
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
