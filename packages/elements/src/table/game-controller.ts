import { IllegalMoveError } from '@deerstalker/core/engine';
import { ReviewSession } from '@deerstalker/core/session';
import type { SeatedGame, TableSession, TableState } from '@deerstalker/core/session';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Choice } from '../base/attributes.js';
import { SaveSlot } from '../base/save-slot.js';
import { createTranslator, type Translate } from '../i18n/language.js';
import { dealGame, openCode, type Attributes } from './create-session.js';
import { describeError } from './describe-error.js';
import { beatOf, PACE, wait } from './pace.js';
import type { Aside, BoardTypes, Presenter, Skin } from './presenter.js';
import { formatSave, parseSave, type Origin, type ReaderInput } from './saved-game.js';
import { loneSeats, parseSeats } from './seats.js';
import type { Plan } from './start-screen.js';
import { tableWords } from './words.js';

export type Dialog<Move> =
  | { kind: 'start' | 'rules' | 'menu' | 'code' }
  | { kind: 'problem'; message: string }
  | { kind: 'confirm'; warning: string; move: Move };

/** What the controller needs of its element. */
export interface GameHost<Types extends BoardTypes> {
  element: ReactiveControllerHost & { isConnected: boolean };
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
  /** Whether storage has failed, and whether the reader has been told. */
  storage: 'working' | 'failed' | 'told' = 'working';
  slot: SaveSlot | undefined;
  skin: Skin | undefined;

  private origin: Origin = {};
  /** The view from which a move has been sent, and not refused. */
  private answered: Types['view'] | undefined;

  constructor(
    readonly presenter: Presenter<Types>,
    private readonly host: GameHost<Types>,
  ) {
    this.plan = this.usualPlan();
    host.element.addController(this);
  }

  hostConnected(): void {
    this.setBeats();
  }

  hostDisconnected(): void {
    this.setBeats();
  }

  /** Starts over from the element's attributes: a save, else a code, else a deal, else the start screen. */
  open(attributes: Attributes): void {
    const { presenter } = this;
    const { players, save, seed, code } = attributes;
    this.close();
    this.plan = this.usualPlan();
    this.origin = { seed, code };
    this.slot = save ? new SaveSlot(presenter.game.id, save) : undefined;
    this.attempt(() => {
      const seats = players ? parseSeats(presenter.game, players) : undefined;
      const planned = seats ?? this.plan.seats;
      const dealt = code
        ? openCode(presenter, code, () => seats)
        : dealGame(presenter, planned, attributes);
      this.plan = { seats: planned, attributes };
      if (this.resume(this.slot?.read(), true)) return;
      if (seats || code) this.begin(dealt);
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

  /** Whether the text settled what to show. A page that now asks for another deal gets that. */
  resume(text: string | undefined, onlyIfAsked = false): boolean {
    if (!text) return false;
    try {
      const { origin, seats, record, ...input } = parseSave(this.presenter.game, text);
      const { seed = origin.seed, code = origin.code } = this.origin;
      if (onlyIfAsked && (seed !== origin.seed || code !== origin.code)) return false;
      this.origin = { seed, code };
      this.slot?.adopt(text);
      this.begin({ seats, record }, input);
    } catch (error) {
      this.showError(describeError(error, this.host.t(), 'badSave'));
    }
    return true;
  }

  /** Runs something that reads the page's input, and shows any fault in it. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.showError(describeError(error, this.host.t()));
    }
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
    const { slot, origin, input } = this;
    const seated = slot && this.session?.save?.();
    if (!seated || slot.write(formatSave({ ...seated, ...input, origin }))) return;
    if (this.storage === 'working') this.storage = 'failed';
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

  private begin(seated: SeatedGame<Types>, input: Partial<ReaderInput> = {}): void {
    const session = this.host.createSession(seated);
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
      seats: [...seated.seats],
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
    this.save();
    this.host.emit('game-start', { view: session.current.publicView });
  }

  private afterMove({ lastMover, publicView, view, finalRecord }: TableState<Types>): void {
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
    const paused = !!this.dialog || !this.host.element.isConnected;
    session?.setBeat(paused || review ? null : beat);
    review?.setBeat(paused ? null : Math.max(beat, beatOf('quick')));
  }
}
