import { IllegalMoveError, RecordError, sameValue } from '@deerstalker/core/engine';
import { ReviewSession } from '@deerstalker/core/session';
import type { SeatedGame, TableSession, TableState } from '@deerstalker/core/session';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Choice } from '../base/attributes.js';
import type { SavingElement } from '../base/save-controller.js';
import { createTranslator, type Translate } from '../i18n/language.js';
import { dealGame, openCode, type Attributes } from './create-session.js';
import { describeError } from './describe-error.js';
import { compareRecords, GameStorage } from './game-storage.js';
import { beatOf, PACE, wait } from './pace.js';
import type { Aside, BoardTypes, Presenter, Skin } from './presenter.js';
import type { ReaderInput, SavedGame } from './saved-game.js';
import { loneSeats, parseSeats } from './seats.js';
import type { Plan } from './start-screen.js';
import { tableWords } from './words.js';

export type Dialog<Move> =
  | { kind: 'start' | 'rules' | 'menu' | 'code' }
  | { kind: 'problem'; message: string }
  | { kind: 'confirm'; warning: string; move: Move };

/** What the controller needs of its element. */
export interface GameHost<Types extends BoardTypes> {
  element: ReactiveElement;
  t(): Translate<string>;
  chosen(choice: Choice): string;
  emit(type: string, detail: object): void;
  createSession(seated: SeatedGame<Types>): TableSession<Types>;
}

/** The state of one game element, and every way in which it changes. It holds no match. */
export class GameController<Types extends BoardTypes> implements ReactiveController {
  session: TableSession<Types> | undefined;
  /** Shown in place of the session while it is open. */
  review: ReviewSession<Types> | undefined;
  input: ReaderInput = { notes: [], settings: {} };
  /** How long the log was when a person last chose a move. What came after is new to them. */
  linesSeen = 0;
  dialog: Dialog<Types['move']> | undefined;
  plan: Plan;
  draft: Types['draft'] | undefined;
  /** Why an action is closed, shown in place of the prompt. */
  reason: string | undefined;
  asideOpen = false;
  /** Left out for a replay, which keeps nothing. */
  storage: GameStorage<Types> | undefined;
  skin: Skin | undefined;

  /** What is wrong with the page's input, by its source. */
  private readonly problems = new Map<string, string>();
  /** Whether the last move was another tab's. While this one is hidden, it leaves the bots to that. */
  private isFollowing = false;
  private readonly refreshBeats = (): void => this.setBeats();
  /** The view from which a move has been sent, and not refused. */
  private answered: Types['view'] | undefined;

  constructor(
    readonly presenter: Presenter<Types>,
    private readonly host: GameHost<Types>,
  ) {
    this.plan = this.usualPlan();
    host.element.addController(this);
  }

  /** Keeps the game as the element's `save` and `no-save` say. */
  keepFor(element: SavingElement): void {
    this.storage = new GameStorage(element, this.presenter.game, (text) => this.follow(text));
  }

  hostConnected(): void {
    addEventListener('visibilitychange', this.refreshBeats);
    this.setBeats();
  }

  hostDisconnected(): void {
    removeEventListener('visibilitychange', this.refreshBeats);
    this.setBeats();
  }

  /** Starts over from the element's attributes: a save, else a code, else a deal, else the start screen. */
  open(attributes: Attributes, resumes = true): void {
    const { presenter } = this;
    const { players, code } = attributes;
    this.close();
    this.plan = this.usualPlan();
    const saved = this.storage?.open(attributes);
    this.attempt('deal', () => {
      const seats = players ? parseSeats(presenter.game, players) : undefined;
      const planned = seats ?? this.plan.seats;
      const dealt = code
        ? openCode(presenter, code, () => seats)
        : dealGame(presenter, planned, attributes);
      this.plan = { seats: planned, attributes };
      if (saved && resumes) this.resume(saved);
      else if (seats || code) this.begin(dealt);
      else this.show({ kind: 'start' });
    });
  }

  close(): void {
    this.session?.close();
    this.review?.close();
    this.session = this.review = undefined;
    this.input = { notes: [], settings: {} };
    this.linesSeen = 0;
  }

  resume(text: string): void {
    try {
      const saved = this.storage?.load(text);
      if (saved) this.begin(saved, { notes: saved.notes, settings: saved.settings });
    } catch (error) {
      this.showError(describeError(error, this.host.t(), 'badSave'));
    }
  }

  /** Runs something that reads the page's input, and shows any fault until that source is mended. */
  attempt(source: string, work: () => void): void {
    const { dialog, problems } = this;
    const wasShown = dialog?.kind === 'problem' && [...problems.values()].includes(dialog.message);
    problems.delete(source);
    try {
      work();
    } catch (error) {
      const message = describeError(error, this.host.t());
      problems.set(source, message);
      return this.showError(message);
    }
    if (!wasShown) return;
    const [message] = problems.values();
    if (message) this.show({ kind: 'problem', message });
    else if (this.dialog === dialog) this.show(this.session ? undefined : { kind: 'start' });
  }

  /** Starts what the start screen holds, or says there what is wrong with it. */
  startPlan(from: 'deal' | 'code'): void {
    const { seats, attributes, code = '' } = this.plan;
    try {
      this.begin(
        from === 'deal'
          ? dealGame(this.presenter, seats, attributes)
          : openCode(this.presenter, code, (count) => (count === seats.length ? seats : undefined)),
      );
    } catch (error) {
      this.update({ plan: { ...this.plan, fault: describeError(error, this.host.t()) } });
    }
  }

  playAgain(): void {
    const rematch = this.session?.rematch?.();
    if (rematch) this.begin(rematch, { settings: this.input.settings });
  }

  openReview(seated: SeatedGame<Types>): ReviewSession<Types> {
    const review = new ReviewSession(this.presenter.game, seated, wait);
    review.subscribe(() => this.update());
    this.review?.close();
    this.update({ review });
    return review;
  }

  closeReview(): void {
    this.review?.close();
    this.update({ review: undefined });
  }

  /** Whether a press on this view may still count. A second press can land before the first is drawn. */
  isCurrent(view: Types['view']): boolean {
    return view === this.session?.current.view && view !== this.answered;
  }

  async play(moves: readonly Types['move'][]): Promise<void> {
    const { session } = this;
    if (!session) return;
    this.answered = session.current.view;
    try {
      await Promise.all(moves.map((move) => session.play(move)));
    } catch (error) {
      this.answered = undefined;
      // A refusal means that the game went on first. The session's next state shows how.
      if (!(error instanceof IllegalMoveError)) throw error;
    }
  }

  setting(choice: Choice): string {
    const changed = this.input.settings[choice.name] ?? '';
    return choice.values.includes(changed) ? changed : this.host.chosen(choice);
  }

  translator(language: string): Translate<string> {
    const t = createTranslator(language, { table: tableWords, ...this.presenter.words });
    return this.skin?.wrapTranslator(t) ?? t;
  }

  get aside(): Aside<Types> | undefined {
    const { presenter, review } = this;
    return (review && presenter.analysis?.(review)) ?? presenter.aside;
  }

  /** Whether the curtain is down, for the next person to take the screen. */
  get isHandingOver(): boolean {
    return !this.review && (this.session?.current.awaited ?? null) !== null;
  }

  get beat(): number {
    return beatOf(this.setting(PACE));
  }

  save(): void {
    const seated = this.session?.save?.();
    if (seated) this.storage?.write({ ...seated, ...this.input });
  }

  show(dialog?: Dialog<Types['move']>): void {
    this.update({ dialog });
  }

  update(change: Partial<GameController<Types>> = {}): void {
    Object.assign(this, change);
    // On a phone the aside would hide the curtain, and then the next person's turn.
    if (this.isHandingOver) this.asideOpen = false;
    this.host.element.requestUpdate();
    this.setBeats();
  }

  private usualPlan(): Plan {
    const { players, level } = this.presenter.usualTable;
    return { seats: loneSeats(players, level), attributes: {} };
  }

  private showError(message: string): void {
    this.show({ kind: 'problem', message });
    this.host.emit('game-error', { message });
  }

  /** Takes up what another tab has saved, unless that is an earlier moment of this game. */
  private follow(text: string): void {
    const [mine, { dialog }] = [this.session?.save?.(), this];
    let theirs: SavedGame<Types> | undefined;
    try {
      theirs = this.storage?.load(text);
    } catch (error) {
      // It may be a later version's. The next write sets it aside.
      if (!(error instanceof RecordError)) throw error;
    }
    if (!theirs) return;
    const input = { notes: theirs.notes, settings: theirs.settings };
    const standing =
      mine && sameValue(mine.seats, theirs.seats) && compareRecords(mine.record, theirs.record);
    if (standing === 'behind') return this.save();
    if (standing === 'same') return this.update({ input });
    this.isFollowing = true;
    this.attach(theirs, input);
    if (mine && dialog?.kind !== 'confirm') this.show(dialog);
    this.emitStart();
  }

  private begin(seated: SeatedGame<Types>, input: Partial<ReaderInput> = {}): void {
    this.isFollowing = false;
    this.attach(seated, input);
    this.save();
    this.emitStart();
  }

  private emitStart(): void {
    this.host.emit('game-start', { view: this.session?.current.publicView });
  }

  private attach({ seats, record }: SeatedGame<Types>, input: Partial<ReaderInput>): void {
    const session = this.host.createSession({ seats, record });
    this.close();
    let { step } = session.current.view;
    session.subscribe((current) => {
      const moved = current.view.step > step;
      step = current.view.step;
      if (moved) this.afterMove(current);
      else this.update();
    });
    // The page's seed is for the first deal: a second game would have no secrets left.
    const plan = {
      seats: [...seats],
      attributes: { ...this.plan.attributes, seed: undefined },
    };
    this.update({
      session,
      input: { ...this.input, ...input },
      plan,
      asideOpen: false,
      dialog: undefined,
      draft: undefined,
      reason: undefined,
    });
  }

  private afterMove({ lastMover, publicView, view, finalRecord }: TableState<Types>): void {
    this.isFollowing = false;
    this.save();
    this.update({ draft: undefined, reason: undefined, dialog: undefined });
    this.host.emit('game-move', { seat: lastMover, view: publicView });
    // A copy, as the page may change what it is given and the review reads the same record.
    if (finalRecord)
      this.host.emit('game-over', structuredClone({ outcome: view.outcome, record: finalRecord }));
  }

  /** Nothing moves by itself behind a dialog, or off the page. */
  private setBeats(): void {
    const { session, review, beat } = this;
    const { isConnected, ownerDocument } = this.host.element;
    const paused = !!this.dialog || !isConnected || (this.isFollowing && ownerDocument.hidden);
    session?.setBeat(paused || review ? null : beat);
    review?.setBeat(paused ? null : Math.max(beat, beatOf('quick')));
  }
}
