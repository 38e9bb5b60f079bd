import { sameValue, type AnyMove } from '@deerstalker/core/engine';
import { emptyComment, formatComments, isEmpty, NO_QUESTION } from '@deerstalker/core/records';
import type { Comment, CommentFault, Question, Verdict } from '@deerstalker/core/records';
import type { Spot } from './spots.js';
import type { CommentStorage } from './storage.js';

export type Activity =
  | { kind: 'reading' }
  /** The reader is making a move, in answer to a question. */
  | { kind: 'asking' }
  | { kind: 'answered'; verdict: Verdict<AnyMove>; isBestShown?: boolean }
  /** `from` is the start of an arrow that has no end yet. */
  | { kind: 'writing'; tool: 'light' | 'arrow'; from?: Spot }
  /** The writer is making a good move on the board. */
  | { kind: 'naming' };

/** Adds an item, or takes it out if it is there. */
function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  const others = items.filter((each) => !sameValue(each, item));
  return others.length < items.length ? others : [...items, item];
}

/** The comments on one game, and what the person at the screen is doing with them. */
export class Commentary {
  comments: readonly Comment[] = [];
  /** What could not be read of the text that it began with. */
  faults: readonly CommentFault[] = [];
  activity: Activity = { kind: 'reading' };
  isUnsaved = false;
  /** Left out where nothing is kept. */
  storage: CommentStorage | undefined;

  constructor(private readonly redraw: () => void) {}

  at(step: number): Comment | undefined {
    return this.comments.find((comment) => comment.step === step);
  }

  get isWriting(): boolean {
    return this.activity.kind === 'writing' || this.activity.kind === 'naming';
  }

  start(activity: Activity): void {
    this.activity = activity;
    this.redraw();
  }

  /** A verdict and half an arrow belong to the position that is left. */
  leavePosition(): void {
    const { activity } = this;
    const tool = activity.kind === 'writing' ? activity.tool : 'light';
    this.activity = this.isWriting ? { kind: 'writing', tool } : { kind: 'reading' };
  }

  change(step: number, change: Partial<Comment>): void {
    const comment = { ...(this.at(step) ?? emptyComment(step)), ...change };
    // Spaces alone are kept while they are typed, and left out of the text.
    const kept = isEmpty(comment) && !comment.text ? [] : [comment];
    this.comments = [...this.comments.filter((each) => each.step !== step), ...kept].sort(
      (one, other) => one.step - other.step,
    );
    this.isUnsaved = this.storage?.write(formatComments(this.comments)) === false;
    this.redraw();
  }

  changeQuestion(step: number, change: Partial<Question>): void {
    this.change(step, { question: { ...(this.at(step)?.question ?? NO_QUESTION), ...change } });
  }

  /** Lights a thing, or makes it an end of an arrow. Done again, that takes the mark away. */
  mark(step: number, spot: Spot, viewer: number | undefined): void {
    const { activity } = this;
    if (activity.kind !== 'writing') return;
    const { tool, from } = activity;
    const { lights, arrows, seat } = this.at(step) ?? emptyComment(step);
    if (tool === 'arrow') {
      this.start({ kind: 'writing', tool, from: from ? undefined : spot });
      if (!from || from.id === spot.id) return;
    }
    this.change(step, {
      seat: spot.isPrivate || from?.isPrivate ? viewer : seat,
      ...(from
        ? { arrows: toggled(arrows, [from.id, spot.id] as const) }
        : { lights: toggled(lights, spot.id) }),
    });
  }
}
