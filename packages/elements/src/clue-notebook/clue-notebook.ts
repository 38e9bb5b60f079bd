import { CLASSIC_DECK } from '@deerstalker/core/clue';
import { CASE_LIMITS, CaseError, NotationError } from '@deerstalker/core/deduction';
import type { CSSResultGroup, PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { THEME } from '../host/attributes.js';
import { HostElement } from '../host/host-element.js';
import { speaker, type Say } from '../host/language.js';
import { checkChoice, Problem } from '../host/problem.js';
import { guardSinglePresses } from '../host/single-press.js';
import { theme } from '../host/theme.js';
import { notebookStyles, notebookWords } from '../notebook/index.js';
import { cardStyles } from '../table/card.js';
import type { Screen } from './desk.js';
import { inlineText } from './inline-text.js';
import { Journal, type Sources } from './journal.js';
import { formatLink } from './keeping.js';
import { namesFor } from './names.js';
import { renderPages } from './pages.js';
import { blankSetup } from './setup.js';
import { styles } from './styles.js';
import { clueNotebookWords } from './words.js';

function wordsFor(error: unknown, say: Say<string>): string {
  if (error instanceof Problem) return say(error.key, error.params);
  if (error instanceof CaseError && error.reason === 'too-large')
    return say('full', { limit: CASE_LIMITS.clues });
  if (!(error instanceof NotationError)) throw error;
  const { reason, line, text, count, expected, nearest } = error;
  const cause = say(`notation.${reason}`, { text, count, expected });
  const meant =
    nearest &&
    (Object.hasOwn(CLASSIC_DECK.aliases, nearest) ? CLASSIC_DECK.aliases[nearest]?.[0] : nearest);
  return say('atLine', { line, cause: meant ? say('nearest', { cause, nearest: meant }) : cause });
}

/**
 * A notebook for a game of Clue at a real table. Notation written inside it is where it starts.
 *
 * @tag clue-notebook
 * @fires game-error - The notation, a link, a save or an attribute is bad. `detail.message` says how.
 * @csspart grid - The notebook's grid.
 * @csspart proof - A proof, or advice on what to ask.
 * @csspart composer - The form for one entry.
 * @csspart entry - An entry in the list.
 * @csspart conflict - The notice that entries contradict each other.
 */
export class ClueNotebook extends HostElement {
  static override styles: CSSResultGroup = [theme, cardStyles, notebookStyles, styles];

  /** A key under which the notebook is kept after every change, and resumed. */
  @property() save?: string;

  readonly #journal = new Journal();
  #screen: Screen = { grid: {} };
  #problems: unknown[] = [];
  #setAside = false;
  /** The sources that were last opened, as JSON. */
  #opened = '';
  #writing: MutationObserver | undefined;
  readonly #refresh = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#writing = new MutationObserver(this.#refresh);
    this.#writing.observe(this, { childList: true, characterData: true, subtree: true });
    addEventListener('hashchange', this.#refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#writing?.disconnect();
    removeEventListener('hashchange', this.#refresh);
  }

  protected override firstUpdated(): void {
    guardSinglePresses(this.renderRoot);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const sources = this.#sources();
    const reopens = this.#opened !== JSON.stringify(sources);
    if (reopens) {
      const before = this.#journal.notes;
      this.#problems = [];
      const setAside = this.#journal.open(sources, (error) => this.#report(error));
      this.#setAside ||= setAside;
      // Once saved, the link has done its work: left in place, a reload would open it afresh.
      if (sources.link && this.#journal.isSaved && this.#journal.notes !== before) {
        history.replaceState(history.state, '', location.href.split('#')[0]);
        this.#journal.forgetLink();
      }
      if (this.#journal.notes !== before) this.#screen = { grid: {} };
      this.#opened = JSON.stringify(this.#sources());
      // Notation that cannot be read waits under "Type or paste notes", to be corrected.
      if (!this.#journal.notes) this.#screen.pasted = sources.inline;
    }
    if (!this.#journal.notes) this.#screen.setup ??= blankSetup(CLASSIC_DECK.categories);
    if (!reopens && !changed.has('theme')) return;
    this.#problems = this.#problems.filter((each) => (each as Problem).key !== 'badChoice');
    try {
      checkChoice(THEME, this.attribute('theme'));
    } catch (error) {
      this.#report(error);
    }
  }

  #sources(): Sources {
    const link = new URLSearchParams(location.hash.slice(1)).get(this.#linkName()) ?? undefined;
    return { save: this.attribute('save'), link, inline: inlineText(this) };
  }

  /** Of several notebooks on a page, a link opens the one that made it. */
  #linkName(): string {
    const place = [...(this.getRootNode() as ParentNode).querySelectorAll('clue-notebook')].indexOf(
      this,
    );
    return place > 0 ? `notebook${place + 1}` : 'notebook';
  }

  #say(): Say<string> {
    return speaker(this.language, { 'clue-notebook': clueNotebookWords });
  }

  #report(error: unknown): void {
    this.#problems.push(error);
    this.emit('game-error', { message: wordsFor(error, this.#say()) });
  }

  #show(change: Partial<Screen>): void {
    this.#screen = { ...this.#screen, refusal: undefined, doomed: undefined, ...change };
    this.requestUpdate();
  }

  #act(change: () => void, news?: string): void {
    try {
      change();
    } catch (error) {
      const message = wordsFor(error, this.#say());
      this.emit('game-error', { message });
      return this.#show({ refusal: message });
    }
    this.#problems = [];
    this.#setAside = false;
    this.#screen = { grid: { ...this.#screen.grid, why: undefined }, news };
    this.requestUpdate();
  }

  protected renderContent(): unknown {
    const { language } = this;
    const [say, journal, screen] = [this.#say(), this.#journal, this.#screen];
    const { categories } = screen.setup ?? journal.notes ?? CLASSIC_DECK;
    return renderPages(
      {
        say,
        sayGrid: speaker(language, { notebook: notebookWords }),
        language,
        names: namesFor(categories, language),
        journal,
        screen,
        link: (notes) => `${location.href.split('#')[0]}#${this.#linkName()}=${formatLink(notes)}`,
        show: (change) => this.#show(change),
        act: (change, news) => this.#act(change, news),
      },
      this.#problems.map((problem) => wordsFor(problem, say)),
      journal.unsaved ? say('unsaved') : this.#setAside ? say('setAside') : undefined,
    );
  }
}
