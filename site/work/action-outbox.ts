import { CLASS_LIMITS, numberedAction, type NumberedAction } from '@deerstalker/core/classroom';
import * as v from 'valibot';
import { keep, listKept, readKept } from '../classroom/kept.js';

const STEPS = v.array(numberedAction);

/**
 * A pupil's actions that the server has not yet stored. Each page that is opened is a writer of its
 * own, and also sends what earlier ones left.
 */
export class ActionOutbox {
  /** It sorts by the time at which the page was opened. */
  readonly writer = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  readonly #prefix: string;
  readonly #waiting: Map<string, NumberedAction[]>;
  #count = 0;

  constructor(pupil: string) {
    this.#prefix = `outbox/${pupil}/`;
    this.#waiting = new Map(listKept(this.#prefix, STEPS));
  }

  get steps(): NumberedAction[] {
    return [...this.#waiting.values()].flat();
  }

  /** The oldest, as many as one request takes. */
  get batch(): { writer: string; steps: NumberedAction[] } | undefined {
    const [writer, steps] = [...this.#waiting][0] ?? [];
    return writer && steps ? { writer, steps: steps.slice(0, CLASS_LIMITS.actions) } : undefined;
  }

  add(step: Omit<NumberedAction, 'number'>): void {
    const steps = [...(this.#waiting.get(this.writer) ?? []), { ...step, number: ++this.#count }];
    this.#waiting.set(this.writer, steps);
    keep(this.#prefix + this.writer, steps);
  }

  /** Drops each writer's actions up to a number. */
  settle(applied: Record<string, number>): void {
    for (const [writer, steps] of this.#waiting) {
      const isLeft = ({ number }: NumberedAction): boolean => number > (applied[writer] ?? 0);
      if (steps.every(isLeft) && steps.length) continue;
      if (steps.some(isLeft)) this.#waiting.set(writer, steps.filter(isLeft));
      else this.#waiting.delete(writer);
      // It is read again, as its writer may be a tab that is still open.
      const kept = readKept(this.#prefix + writer, STEPS)?.filter(isLeft);
      keep(this.#prefix + writer, kept?.length ? kept : undefined);
    }
  }
}
