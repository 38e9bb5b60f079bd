import { createMatch, type Match } from '@deerstalker/core/engine';
import { encode } from '@deerstalker/core/records';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Choice } from '../base/attributes.js';
import { createTranslator, type Translate } from '../i18n/language.js';
import { SaveSlot } from '../base/save-slot.js';
import { dealGame, describeFault, openCode, type Attributes } from './create-session.js';
import { BEATS, PACE, Pacer } from './pacer.js';
import type { Aside, BoardTypes, Skin, Presenter } from './presenter.js';
import { Review } from './review.js';
import { formatSave, parseSave, type Origin } from './saved-game.js';
import { loneSeats, parseSeats } from './seats.js';
import { Sitting } from './sitting.js';
import type { Plan } from './start-screen.js';
import { tableWords } from './words.js';

export type Dialog<Move> =
  | { kind: 'start' | 'rules' | 'menu' | 'code' }
  | { kind: 'problem'; message: string }
  | { kind: 'confirm'; warning: string; move: Move };

/** What the table needs of its element. */
export interface TableHost {
  element: ReactiveControllerHost & { isConnected: boolean };
  t(): Translate<string>;
  chosen(choice: Choice): string;
  emit(type: string, detail: object): void;
}

/** The state of one game element, and every way in which it changes. */
export class Table<Types extends BoardTypes> implements ReactiveController {
  sitting: Sitting<Types> | undefined;
  review: Review<Types> | undefined;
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
  private readonly pacer = new Pacer();

  constructor(
    readonly presenter: Presenter<Types>,
    private readonly host: TableHost,
  ) {
    this.plan = this.usualPlan();
    host.element.addController(this);
  }

  hostConnected(): void {
    this.pace();
  }

  hostDisconnected(): void {
    this.pacer.stop();
  }

  /** Starts over from the element's attributes: a save, else a code, else a deal, else the start screen. */
  open(attributes: Attributes): void {
    const { presenter } = this;
    const { players, save, seed, code } = attributes;
    this.sitting = this.review = undefined;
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

  /** Whether the text settled what to show. A page that now asks for another deal gets that. */
  resume(text: string | undefined, onlyIfAsked = false): boolean {
    if (!text) return false;
    try {
      const { sitting, origin } = parseSave(this.presenter.game, text);
      const { seed = origin.seed, code = origin.code } = this.origin;
      if (onlyIfAsked && (seed !== origin.seed || code !== origin.code)) return false;
      this.origin = { seed, code };
      this.slot?.adopt(text);
      this.begin(sitting);
    } catch (error) {
      this.complain(describeFault(error, this.host.t(), 'badSave'));
    }
    return true;
  }

  /** Runs something that reads the page's input, and shows any fault in it. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.complain(describeFault(error, this.host.t()));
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
      this.update({ plan: { ...this.plan, fault: describeFault(error, this.host.t()) } });
    }
  }

  /** The same seats and options, with a fresh deal. */
  playAgain({ match, seats, settings }: Sitting<Types>): void {
    const { game } = this.presenter;
    const rematch = createMatch(game, { ...match.record().setup, seed: undefined });
    this.begin(Object.assign(new Sitting(game, rematch, seats), { settings }));
  }

  openReview({ match }: Sitting<Types>): void {
    this.update({ review: new Review(this.presenter.game, match.record(), 'all') });
  }

  play({ match }: Sitting<Types>, move: Types['move']): void {
    const seat = match.toMove;
    match.play(seat, move);
    this.save();
    this.update({ draft: undefined, reason: undefined, dialog: undefined });
    this.host.emit('game-move', { seat, view: match.view('spectator') });
    const { outcome } = match;
    if (outcome) this.host.emit('game-over', { outcome, record: match.record() });
  }

  setting(choice: Choice): string {
    const changed = this.sitting?.settings[choice.name] ?? '';
    return choice.values.includes(changed) ? changed : this.host.chosen(choice);
  }

  createTranslator(language: string): Translate<string> {
    const t = createTranslator(language, { table: tableWords, ...this.presenter.words });
    return this.skin?.wrapTranslator(t) ?? t;
  }

  get aside(): Aside<Types> | undefined {
    const { presenter, review } = this;
    return (review && presenter.analysis?.(review)) ?? presenter.aside;
  }

  get beat(): number {
    return BEATS[this.setting(PACE)] ?? 0;
  }

  code(match: Match<Types>): string {
    return encode([this.presenter.game], match.record());
  }

  save(): void {
    const { slot, sitting } = this;
    if (!slot || !sitting || slot.write(formatSave(sitting, this.origin))) return;
    if (this.storage === 'working') this.storage = 'failed';
  }

  show(dialog?: Dialog<Types['move']>): void {
    this.update({ dialog });
  }

  update(change: Partial<Table<Types>> = {}): void {
    Object.assign(this, change);
    // On a phone the aside would hide the curtain, and then the next person's turn.
    if (!this.review && this.sitting?.awaited !== undefined) this.asideOpen = false;
    this.host.element.requestUpdate();
    this.pace();
  }

  private usualPlan(): Plan {
    const { players, level } = this.presenter.usualTable;
    return { seats: loneSeats(players, level), attributes: {} };
  }

  private complain(message: string): void {
    this.show({ kind: 'problem', message });
    this.host.emit('game-error', { message });
  }

  private begin(sitting: Sitting<Types>): void {
    // The page's seed is for the first deal: a second game would have no secrets left.
    const plan = {
      seats: [...sitting.seats],
      attributes: { ...this.plan.attributes, seed: undefined },
    };
    this.update({
      sitting,
      plan,
      asideOpen: false,
      review: undefined,
      dialog: undefined,
      draft: undefined,
      reason: undefined,
    });
    this.save();
    this.host.emit('game-start', { view: sitting.match.view('spectator') });
  }

  private pace(): void {
    const { sitting, review, beat } = this;
    this.pacer.stop();
    if (!sitting || this.dialog || !this.host.element.isConnected) return;
    if (review?.playing) {
      const advance = (step: number): void => {
        review.seek(step);
        this.update();
      };
      this.pacer.after(Math.max(beat, BEATS.quick ?? 0), () => review.step + 1, advance);
    } else if (!review && sitting.playsItself) {
      const share = beat && (this.presenter.beat?.(sitting.match.view('spectator')) ?? 1);
      this.pacer.after(
        beat * share,
        () => sitting.automaticMove(),
        (move) => this.play(sitting, move),
      );
    }
  }
}
