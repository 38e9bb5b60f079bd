import type {
  NumberedAction,
  PupilRequest,
  PupilView,
  TeamView,
} from '@deerstalker/core/classroom';
import {
  applyAction,
  parseProgress,
  type Action,
  type Progress,
} from '@deerstalker/core/deduction';
import { Attempt } from '@deerstalker/elements/worksheet';
import { puzzleOf } from '../classroom/puzzle-view.js';
import { post, Refused, untilAnswered, whenVisible } from '../classroom/requests.js';
import { ActionOutbox } from './action-outbox.js';
import { teamAttempt } from './team-attempt.js';

export interface Membership {
  code: string;
  token: string;
}

/**
 * A pupil in a live class. The screen shows the server's work with the unsent actions done on top,
 * so a break in the network stops nothing but the dealing of the next puzzle.
 */
export class ClassSession {
  view: PupilView | undefined;
  /** The pupil's own puzzle, and the team's. */
  attempt: Attempt | undefined;
  shared: Attempt | undefined;
  /** A failure that is being retried, and a refusal that has ended the session. */
  trouble: Refused | undefined;
  ended: Refused | undefined;
  isDealing = false;
  readonly #membership: Membership;
  readonly #changed: () => void;
  #outbox: ActionOutbox | undefined;
  #isSending = false;
  #shownIndex = -1;
  #shownRound = -1;
  /** What this pupil named for the team, until the server has judged it. */
  #teamAnswer: string[] | undefined;

  constructor(membership: Membership, changed: () => void) {
    this.#membership = membership;
    this.#changed = changed;
    this.#run(() => this.#watch());
  }

  get hasUnsent(): boolean {
    return !!this.#outbox?.steps.length;
  }

  /** Of the puzzles that are set now. */
  get work(): Progress[] {
    const { view, attempt } = this;
    const stored =
      view?.puzzles.slice(view.from).map(({ progress }) => parseProgress(progress)) ?? [];
    return attempt ? stored.with(-1, attempt.progress) : stored;
  }

  /** It is asked for once the last one's actions are stored. */
  next(): void {
    this.isDealing = true;
    this.#send();
    this.#changed();
  }

  answerForTeam(cards: string[]): void {
    this.#teamAnswer = cards;
    this.#add({ round: this.#shownRound }, { type: 'answer', cards });
  }

  #run(work: () => Promise<void>): void {
    work().catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      this.ended = error;
      this.#changed();
    });
  }

  async #ask(request: () => PupilRequest): Promise<PupilView> {
    const ask = (): Promise<PupilView> =>
      post('/pupil', { ...this.#membership, request: request() });
    const view = await untilAnswered(ask, (trouble) => {
      this.trouble = trouble;
      this.#changed();
    });
    this.trouble = undefined;
    return view;
  }

  async #watch(): Promise<void> {
    while (!this.ended) {
      let since = 0;
      const view = await this.#ask(() => {
        since = this.view?.revision ?? 0;
        // After trouble it asks for everything, so that the end of the trouble shows at once.
        return {
          type: 'watch',
          since: this.trouble ? 0 : since,
          writer: this.#outbox?.writer ?? 'new',
        };
      });
      // An older view in answer to the newest means that the server has gone back to a backup.
      this.#receive(view, since === this.view?.revision);
      await whenVisible();
    }
  }

  #add(on: NumberedAction['on'], action: Action): void {
    this.#outbox?.add({ on, action });
    this.#send();
    this.#changed();
  }

  #send(): void {
    if (this.#isSending || this.ended) return;
    this.#isSending = true;
    this.#run(async () => {
      while (this.hasUnsent || this.isDealing)
        await (this.hasUnsent ? this.#sendBatch() : this.#deal());
      this.#isSending = false;
    });
  }

  async #sendBatch(): Promise<void> {
    const outbox = this.#outbox as ActionOutbox;
    const batch = outbox.batch as NonNullable<ActionOutbox['batch']>;
    try {
      this.#receive(await this.#ask(() => ({ type: 'act', ...batch })));
    } catch (error) {
      // These are for a puzzle that the server does not have, and would hold up all that follows.
      if (!(error instanceof Refused && error.reason === 'malformed')) throw error;
    }
    outbox.settle({ [batch.writer]: batch.steps.at(-1)?.number ?? 0 });
  }

  async #deal(): Promise<void> {
    const index = this.view?.puzzles.length ?? 0;
    const view = await this.#ask(() => ({ type: 'next', index })).catch((error: unknown) => {
      if (!(error instanceof Refused && error.reason === 'done')) throw error;
    });
    this.isDealing = false;
    if (view) this.#receive(view);
    else this.#changed();
  }

  #receive(view: PupilView, mayBeOlder = false): void {
    const outbox = (this.#outbox ??= new ActionOutbox(`${this.#membership.code}/${view.id}`));
    if (view.revision >= (this.view?.revision ?? 0) || mayBeOlder) {
      this.view = view;
      outbox.settle(view.applied);
      this.#followPuzzle(view, outbox.steps);
      this.#followTeam(view.group?.kind === 'team' ? view.group : undefined, outbox.steps);
      if (view.puzzles.length === view.from && view.planned) this.isDealing = true;
    }
    this.#send();
    this.#changed();
  }

  #followPuzzle({ puzzles, from }: PupilView, unsent: readonly NumberedAction[]): void {
    const index = puzzles.length - 1;
    const dealt = index >= from ? puzzles[index] : undefined;
    if (!dealt) return void (this.attempt = undefined);
    const puzzle = puzzleOf(dealt.code);
    const progress = unsent
      .filter(({ on }) => 'puzzle' in on && on.puzzle === index)
      .reduce(
        (work, { action }) => applyAction(puzzle, work, action),
        parseProgress(dealt.progress),
      );
    const { attempt } = this;
    if (
      attempt?.puzzle === puzzle &&
      index === this.#shownIndex &&
      attempt.progress.ending === progress.ending
    )
      return void (attempt.progress = progress);
    this.#shownIndex = index;
    this.attempt = new Attempt(puzzle, progress);
    this.attempt.onAction = (action) => this.#add({ puzzle: index }, action);
  }

  #followTeam(team: TeamView | undefined, unsent: readonly NumberedAction[]): void {
    if (!team) return void (this.shared = undefined);
    const { round, share, solution } = team;
    const mine = unsent.filter(({ on }) => 'round' in on && on.round === round);
    const progress = parseProgress(team.progress);
    for (const { action } of mine)
      if (action.type === 'mark') progress.marks[action.cell] = action.mark;
    if (
      !this.shared ||
      round !== this.#shownRound ||
      this.shared.progress.ending !== progress.ending
    ) {
      [this.#shownRound, this.#teamAnswer] = [round, undefined];
      this.shared = teamAttempt(share, progress, solution);
      this.shared.onAction = (action) => this.#add({ round }, action);
    }
    this.shared.progress = progress;
    if (!this.#teamAnswer || mine.some(({ action }) => action.type === 'answer')) return;
    this.shared.panel = { kind: 'refused', cards: this.#teamAnswer };
    this.#teamAnswer = undefined;
  }
}
