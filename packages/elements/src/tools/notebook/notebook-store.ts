import { caseOf, type Categories, type CaseFile, type Notes } from '@deerstalker/core/deduction';
import { SaveController, type SavingElement } from '../../base/save-controller.js';
import { formatSave, checksumOf, isOfOrigin, parseLink, parseSave } from './storage.js';
import { readTyped } from '../../clue-shared/notation.js';

export interface NotebookCase {
  caseFile: CaseFile;
  /** Each clue's entry number; 0 is the reader's hand. */
  sources: number[];
}

export interface Sources {
  link?: string;
  inline: string;
  /** The cards of notation that lists none. */
  deck?: Categories;
}

/** The notes, their earlier states, and their save. */
export class NotebookStore {
  notes: Notes | undefined;
  notebookCase: NotebookCase | undefined;
  private past: Notes[] = [];
  private readonly saves: SaveController;
  private given: Sources = { inline: '' };
  private origin: string | undefined;
  /** The notes as the inline text gave them. While unchanged, they are not worth setting aside. */
  private written: Notes | undefined;

  /** `followed` is called when another tab has changed the notes. */
  constructor(element: SavingElement, followed: () => void) {
    this.saves = new SaveController(element, 'clue-notebook', (text) => {
      try {
        this.load(text);
      } catch {
        // It may be a later version's. The next write sets it aside.
        return;
      }
      followed();
    });
  }

  get unsaved(): boolean {
    return this.saves.failed;
  }

  /** Whether the notes outlive the tab. */
  get isSaved(): boolean {
    return this.saves.isLasting && !this.unsaved;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /**
   * A new link comes first, then the save that began from this inline text, then that text. Returns
   * whether a saved notebook was left for a new one.
   */
  open(given: Sources, report: (error: unknown) => void): boolean {
    const attempt = <Result>(
      text: string | undefined,
      read: (text: string) => Result,
    ): Result | undefined => {
      try {
        return text ? read(text) : undefined;
      } catch (error) {
        return void report(error);
      }
    };
    const [before, { link, inline, deck }] = [this.given, given];
    this.given = given;
    const isUntouched = this.notes === this.written;
    if (isUntouched && inline !== before.inline) this.saves.slot?.clear();
    const stored = this.saves.open({
      asked: [inline, deck],
      origin: checksumOf(inline),
      link,
      isOfOrigin: (text) => isOfOrigin(text, inline),
    });
    // Following an anchor in the page drops the link, but should not change the notebook.
    const lostLink = !!before.link && !link && !this.saves.isLasting;
    const resumed = !lostLink && attempt(stored, (text) => this.load(text));
    // In the tab's storage, what is saved under a link is the work done since it was opened.
    const isNewLink = link !== before.link && (!resumed || this.saves.isLasting);
    const linked = isNewLink ? attempt(link, parseLink) : undefined;
    const isNewText =
      checksumOf(inline) !== this.origin ||
      (!resumed && JSON.stringify(deck) !== JSON.stringify(before.deck));
    const written = isNewText ? attempt(inline, (text) => readTyped(text, deck)) : undefined;
    const fresh = linked ?? written;
    if (!fresh) {
      if (this.notes && !resumed) this.commit(this.notes);
      return false;
    }
    if (written) this.origin = checksumOf(inline);
    if (this.notes === this.written) this.commit(fresh);
    else this.replace(fresh);
    this.written = written;
    return this.isSaved && this.others().length > 0;
  }

  /** Lets the same link open again. */
  forgetLink(): void {
    this.given = { ...this.given, link: undefined };
  }

  /** Throws, and changes nothing, if the notes are past a limit. */
  change(notes: Notes): void {
    const before = this.notes;
    this.commit(notes);
    if (before) this.past.push(before);
  }

  /** Begins another notebook. The one that is saved is set aside. */
  replace(notes: Notes): void {
    this.saves.slot?.adopt();
    this.change(notes);
  }

  undo(): void {
    const notes = this.past.pop();
    if (notes) this.commit(notes);
  }

  /** The saves that were set aside, with their notes if they can be read. */
  others(): { text: string; notes?: Notes }[] {
    return (this.saves.slot?.others() ?? []).map((text) => {
      try {
        return { text, notes: parseSave(text).notes };
      } catch {
        return { text };
      }
    });
  }

  resume(text: string): void {
    this.replace(parseSave(text).notes);
    if (!this.unsaved) this.discard(text);
  }

  discard(text: string): void {
    this.saves.slot?.discard(text);
  }

  /** Carries on from a save. Undo starts afresh, as it would take back what this tab never did. */
  private load(text: string): true {
    if (!this.notes || text !== formatSave(this.notes, this.origin)) {
      const { notes, origin } = parseSave(text);
      this.show(notes);
      [this.past, this.origin] = [[], origin];
    }
    this.saves.slot?.adopt(text);
    return true;
  }

  private show(notes: Notes): void {
    this.notebookCase = caseOf(notes);
    this.notes = notes;
  }

  private commit(notes: Notes): void {
    const text = formatSave(notes, this.origin);
    this.show(notes);
    this.saves.write(text);
  }
}
