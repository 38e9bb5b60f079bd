import type { Categories } from '@deerstalker/core/deduction';
import { css, html, nothing } from 'lit';
import type { CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { skinOf } from '../../games/clue/skin.js';
import { readDeck } from '../../clue-shared/decks.js';
import { THEME } from '../../base/attributes.js';
import { ICONS } from '../../base/art/icons.js';
import { button, onEnter, picture, pictureButton, sheet, valueOf } from '../../base/controls.js';
import { HostElement, nextTask } from '../../base/host-element.js';
import { createTranslator, type Translate } from '../../i18n/language.js';
import { checkChoice, Problem } from '../../base/problem.js';
import { theme } from '../../base/theme.js';
import { emblem } from '../../base/art/emblem.js';
import { createLocalSession } from '../../table/create-session.js';
import { describeError } from '../../table/describe-error.js';
import { PACE } from '../../table/pace.js';
import type { BoardTypes } from '../../table/presenter.js';
import { sceneOf } from '../../table/scene.js';
import { renderTable } from '../../table/table-view.js';
import { GameController } from '../../table/game-controller.js';
import { tableWords } from '../../table/words.js';
import { deckWords } from '../../clue-shared/deck-words.js';
import { readReplay } from './read-replay.js';
import { replayWords } from './words.js';

const styles = css`
  .replay {
    height: 100%;
  }
  .opening {
    align-content: center;
    max-width: 520px;
    min-height: 340px;
    margin: auto;
    padding: 16px;
    h3 {
      font: italic 18px/1.35 var(--_serif);
    }
    .primary {
      min-height: 44px;
    }
  }
  [part='error'] {
    color: var(--_accent);
    font-weight: 600;
  }
`;

/**
 * Steps, scrubs and plays a game of any of the four on its own board.
 *
 * @tag game-replay
 * @title Game replay
 * @fires game-error - The code or an attribute is bad. `detail.message` says how.
 * @csspart seats - The row of players.
 * @csspart board - The board.
 * @csspart prompt - The line that says which move is shown.
 * @csspart actions - The controls.
 * @csspart log - What has happened.
 * @csspart hand - The cards of the seat that is followed, or every secret.
 * @csspart aside - The analysis, or the reference panel.
 * @csspart ending - The last scene.
 * @csspart chart - For Clue, the solutions that each player had left.
 * @csspart proof - For Clue, how a player could have known.
 */
export class GameReplay extends HostElement {
  static override styles: CSSResultGroup = [theme, styles];

  /**
   * A game code, or a link from Share. Without one, the reader is asked to paste it.
   * @example DS…
   */
  @property() code?: string;
  /**
   * The players' names, by commas, as a code holds none.
   * @example Ada, Ben, Cy
   */
  @property() players?: string;
  /**
   * Whose view is shown first: `all` (the default), `spectator`, or a seat counted from 1.
   * @values all, spectator, 1, 2, 3, 4, 5, 6
   */
  @property() seat?: string;
  /**
   * The move at which it opens: a number, or `end`.
   * @example end
   */
  @property() step?: string;
  /**
   * How fast it plays: `normal` or `quick`.
   * @values normal, quick
   */
  @property() pace?: string;
  /**
   * For Clue, the deck that the game was played with.
   * @example pets
   */
  @property() deck?: string | Categories;

  #controller: GameController<BoardTypes> | undefined;
  #typed = '';
  #asking = false;
  #fault: unknown;
  #isFaultInChoice = false;
  /** The aside is drawn in a task of its own, so that opening causes no long task. */
  #asideReady = false;

  #t(): Translate<string> {
    return createTranslator(this.language, {
      table: tableWords,
      deck: deckWords,
      replay: replayWords,
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const names = ['code', 'players', 'seat', 'step', 'deck'];
    const choices = [PACE, THEME];
    const isMended = this.#isFaultInChoice && choices.some(({ name }) => changed.has(name));
    if (isMended) [this.#fault, this.#asking, this.#isFaultInChoice] = [undefined, false, false];
    if (names.some((name) => changed.has(name))) {
      const [code, players, seat, step] = names.map((name) => this.attribute(name));
      this.#setController(undefined);
      [this.#fault, this.#isFaultInChoice] = [undefined, false];
      if (code) this.#open(code, { players, seat, step });
    }
    if (this.#fault || !choices.some(({ name }) => changed.has(name))) return;
    this.#attempt(() =>
      choices.forEach((choice) => checkChoice(choice, this.attribute(choice.name))),
    );
    this.#isFaultInChoice = !!this.#fault;
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.emit('game-error', { message: describeError(error, this.#t()) });
      [this.#fault, this.#asking] = [error, true];
    }
    this.requestUpdate();
  }

  #open(code: string, attributes: Record<string, string | undefined> = {}): void {
    this.#typed = code;
    this.#attempt(() => {
      if (!code.trim()) throw new Problem('noCode');
      const { board, viewer, step, ...seated } = readReplay(code, attributes);
      const skin = seated.record.game === 'clue' ? skinOf(readDeck(this)) : undefined;
      const controller = new GameController(board.presenter, {
        element: this,
        t: () => this.#t(),
        chosen: (choice) => this.chosen(choice),
        emit: (type, detail) => this.emit(type, detail),
        createSession: (game) => createLocalSession(board.presenter, game),
      });
      controller.skin = skin;
      controller.openReview(seated).seek({ viewer, step });
      this.#setController(controller, board.styles);
      [this.#fault, this.#asking, this.#typed] = [undefined, false, ''];
    });
  }

  /** The games' stylesheets share class names, so only one is adopted at a time. */
  #setController(
    controller?: GameController<BoardTypes>,
    gameStyles: CSSResultGroup = theme,
  ): void {
    this.#controller?.close();
    if (this.#controller) this.removeController(this.#controller);
    this.#controller = controller;
    this.#asideReady = false;
    this.setStyles([gameStyles, styles]);
    if (!controller) return;
    void nextTask().then(() => {
      this.#asideReady = true;
      this.requestUpdate();
    });
  }

  #ask(asking: boolean): void {
    [this.#asking, this.#fault] = [asking, undefined];
    this.#controller?.review?.seek({ playing: false });
  }

  #codeForm(t: Translate<string>): TemplateResult {
    return html`<p class="muted">${t('whereCode')}</p>
      <textarea
        rows="4"
        spellcheck="false"
        aria-label=${t('code')}
        placeholder="DS…"
        .value=${this.#typed}
        @input=${(event: Event) => (this.#typed = valueOf(event))}
        @keydown=${onEnter(() => this.#open(this.#typed))}
      ></textarea>
      ${this.#fault ? html`<p role="alert" part="error">${describeError(this.#fault, t)}</p>` : nothing}
      ${button('open', t('open'), () => this.#open(this.#typed), true)}`;
  }

  protected renderContent(): unknown {
    const [controller, t] = [this.#controller, this.#t()];
    if (!controller?.review) {
      return html`<div class="bar" part="bar">
          ${picture(emblem)}
          <h2>${t('title')}</h2>
        </div>
        <div class="opening stack">
          <h3 tabindex="-1" data-first>${t('welcome')}</h3>
          ${this.#codeForm(t)}
        </div>`;
    }
    const scene = sceneOf(
      controller,
      controller.review.current,
      this.language,
      controller.translator(this.language),
    );
    const close = (): void => this.#ask(false);
    const another = pictureButton('another', ICONS.share, t('another'), () => this.#ask(true));
    return html`<div class="replay" ?inert=${this.#asking}>
        ${keyed(controller, renderTable(controller, scene, this.#asideReady, another))}
      </div>
      ${this.#asking ? sheet(t('anotherTitle'), [this.#codeForm(t), button('close', t('close'), close)], close) : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-replay': GameReplay;
  }
}
