import { levelsOf, sameValue, type AnyMove, type Viewer } from '@deerstalker/core/engine';
import { judgeMove, moveText } from '@deerstalker/core/records';
import type { Comment, GameSummary } from '@deerstalker/core/records';
import { ReviewSession, type BoardState, type SeatedGame } from '@deerstalker/core/session';
import { inSlices } from '../base/slices.js';
import { Commentary } from '../comments/commentary.js';
import { CommentStorage } from '../comments/storage.js';
import type { GameController } from '../table/game-controller.js';
import { wait } from '../table/pace.js';
import type { BoardTypes, Scene } from '../table/presenter.js';
import type { ReviewRequest } from '../table/review.js';
import { sceneOf } from '../table/scene.js';
import type { ReviewKit } from './kit.js';
import { describeFault, readComments } from './read-comments.js';
import { readRequest } from './read-request.js';

/** One review: where it is, its comments, and what the person at the screen is doing with them. */
export class ReviewState {
  readonly session: ReviewSession<BoardTypes>;
  readonly commentary: Commentary;
  /** Whether the reader is kept to one seat's view. */
  readonly isFixed: boolean;

  /** The view that the reader chose, which a comment's own seat overrides for its move. */
  #viewer: Viewer | 'all';
  #step = -1;
  readonly #choices = new Map<number, BoardState<BoardTypes>>();
  #summary: GameSummary | 'pending' | undefined;
  #isClosed = false;

  constructor(
    readonly controller: GameController<BoardTypes>,
    readonly kit: ReviewKit<BoardTypes>,
    seated: SeatedGame<BoardTypes>,
    request: ReviewRequest,
  ) {
    const { step, viewer, ...stretch } = readRequest(seated, request);
    const session = new ReviewSession(controller.presenter.game, seated, wait, stretch);
    this.session = session;
    this.isFixed = !!request['fixed-seat'];
    session.seek({ step });
    this.commentary = new Commentary(() => controller.update());
    this.#openComments(request.comments ?? '');
    // Every secret, or a rival's hand, would give away the answer to a question.
    const asked = this.seatAsked(stretch.from, stretch.to);
    const mover = asked ?? (this.isFixed || request.compact ? this.choice.seat : 'spectator');
    this.#viewer = viewer ?? (mover === 'spectator' && !this.isFixed ? 'all' : mover);
    session.subscribe(() => this.#follow());
    this.#follow();
  }

  get step(): number {
    return this.session.current.step;
  }

  get comment(): Comment | undefined {
    return this.commentary.at(this.step);
  }

  /** What the seat to move knows and can do. */
  get choice(): BoardState<BoardTypes> {
    return this.#choiceAt(this.step);
  }

  /** Whether the board is that of the seat to move, for a question. */
  get isAtChoice(): boolean {
    return ['asking', 'answered', 'naming'].includes(this.commentary.activity.kind);
  }

  /** Whether it is a diagram of one position, which leaves nothing to skip to. */
  get isStill(): boolean {
    const { from, to } = this.session.stretch;
    return from === to && this.controller.isDiagram;
  }

  get current(): BoardState<BoardTypes> {
    if (!this.isAtChoice) return this.session.current;
    return this.commentary.activity.kind === 'answered'
      ? { ...this.choice, moves: [] }
      : this.choice;
  }

  /** The turning points, once they are known. They are first worked out when `wanted`. */
  summary(wanted = false): GameSummary | undefined {
    if (wanted && !this.#summary) {
      this.#summary = 'pending';
      void inSlices(this.#summarise());
    }
    return this.#summary === 'pending' ? undefined : this.#summary;
  }

  faults(t: Scene<BoardTypes>['t']): string[] {
    const { commentary, session, kit } = this;
    return commentary.faults.map((fault) =>
      describeFault(fault, session, kit, () => this.#englishScene(fault.step), t),
    );
  }

  /** The seat of the first question in a stretch. */
  seatAsked(from: number, to: number): number | undefined {
    const first = this.commentary.comments.find(
      ({ step, question }) => question && step >= from && step <= to,
    );
    return first && (this.#choiceAt(first.step).seat as number);
  }

  /** A question is put on arrival, but not while the reader is only passing by. */
  goTo(step: number, isPassing = false): void {
    this.session.seek({ step, playing: false });
    if (isPassing && this.commentary.activity.kind === 'asking') this.start('reading');
  }

  viewAs(viewer: Viewer | 'all'): void {
    this.#viewer = viewer;
    const { comment, commentary, step } = this;
    if (commentary.isWriting && comment?.seat !== undefined)
      commentary.change(step, { seat: typeof viewer === 'number' ? viewer : undefined });
    this.session.seek({ viewer });
  }

  start(kind: 'reading' | 'asking' | 'writing' | 'naming'): void {
    this.commentary.activity = kind === 'writing' ? { kind, tool: 'light' } : { kind };
    if (this.session.current.playing) this.session.seek({ playing: false });
    this.controller.update({ draft: undefined, reason: undefined, panel: undefined });
  }

  tryMove(move: AnyMove): void {
    const { commentary, controller, choice, kit } = this;
    if (commentary.activity.kind === 'naming') return this.addGoodMove(move);
    const { game } = controller.presenter;
    const named = this.comment?.question?.good ?? [];
    // In a game with no bot to judge, the move that was played is the good one.
    const played = levelsOf(game).length > 1 ? undefined : this.session.record.moves[this.step];
    const good = played && !named.length ? [moveText(played, kit.judge.placeNames)] : named;
    const { activity } = commentary;
    controller.workOut(judgeMove(game, kit.judge, choice, move, good), (verdict) => {
      if (commentary.activity !== activity) return;
      commentary.activity = { kind: 'answered', verdict };
      controller.update({ draft: undefined, reason: undefined, panel: undefined });
    });
  }

  addGoodMove(move: AnyMove): void {
    const text = moveText(move, this.kit.judge.placeNames);
    const others = this.comment?.question?.good.filter((each) => !sameValue(each, text)) ?? [];
    this.commentary.changeQuestion(this.step, { good: [...others, text] });
    this.start('writing');
    this.controller.show({ kind: 'question' });
  }

  /** The reader takes the seat that she is following, or else the one to move. */
  playOn(): void {
    const { session, controller, current, choice } = this;
    const seat = current.seat === 'spectator' ? choice.seat : current.seat;
    session.seek({ playing: false });
    controller.openBranch(session.branch(seat as number, controller.presenter.usualTable.level));
  }

  close(): void {
    this.#isClosed = true;
    this.session.close();
  }

  #choiceAt(step: number): BoardState<BoardTypes> {
    let choice = this.#choices.get(step);
    if (!choice) {
      const whole = this.session.choiceAt(step);
      choice = { ...whole, moves: whole.moves.filter((move) => !this.kit.isUndo?.(move)) };
      this.#choices.set(step, choice);
    }
    return choice;
  }

  #englishScene(step: number): Scene<BoardTypes> {
    return sceneOf(this.controller, this.#choiceAt(step), 'en', this.controller.translator('en'));
  }

  /** What the writer has kept of her changes takes the place of what was published. */
  #openComments(published: string): void {
    const { commentary, controller, session, kit } = this;
    const { element, emit, t } = controller.host;
    if (!element.noSave && !this.isFixed)
      commentary.storage = new CommentStorage(session.record, published);
    const text = commentary.storage?.read() ?? published;
    Object.assign(
      commentary,
      readComments(text, session, kit, (step) => this.#englishScene(step)),
    );
    for (const message of this.faults(t())) emit('game-error', { message });
  }

  #follow(): void {
    const { session, commentary, controller, step, comment } = this;
    if (step === this.#step) return controller.update();
    const isOnward = step > this.#step;
    this.#step = step;
    commentary.leavePosition();
    if (comment?.question && isOnward && !commentary.isWriting)
      commentary.activity = { kind: 'asking' };
    const { viewer: seen, playing } = session.current;
    const viewer = comment?.seat ?? this.#viewer;
    // Playing stops where there is something to read.
    if (viewer !== seen || (playing && comment))
      session.seek({ viewer, playing: playing && !comment });
    controller.update({ draft: undefined, reason: undefined });
  }

  *#summarise(): Generator<void, void> {
    const work = this.kit.summarise?.(this.session.record);
    while (work && !this.#isClosed) {
      const { done, value } = work.next();
      if (!done) {
        yield;
        continue;
      }
      this.#summary = value;
      return this.controller.update();
    }
  }
}
