import {
  caseOf,
  CaseError,
  conflictingEntries,
  type Categories,
  type CaseFile,
  type Notes,
} from '@deerstalker/core/deduction';
import { SaveSlot } from '../../base/save-slot.js';
import { formatSave, checksumOf, parseLink, parseSave } from './storage.js';
import { readNotes } from '../../clue-shared/notation.js';

export interface NotebookCase {
  caseFile: CaseFile;
  /** Each clue's entry number; 0 is the reader's hand. */
  sources: number[];
  /** The entry numbers that contradict each other. */
  conflict?: number[];
}

export interface Sources {
  save?: string;
  link?: string;
  inline: string;
  /** The cards of notation that lists none. */
  deck?: Categories;
}

function notebookCaseOf(notes: Notes): NotebookCase {
  const { caseFile, sources } = caseOf(notes);
  try {
    return { caseFile, sources, conflict: conflictingEntries(caseFile, sources) };
  } catch (error) {
    // The grid tells the reader when a case is too hard.
    if (error instanceof CaseError && error.reason === 'too-hard') return { caseFile, sources };
    throw error;
  }
}

/** The notes, their earlier states, and their save. */
export class NotebookStore {
  notes: Notes | undefined;
  notebookCase: NotebookCase | undefined;
  unsaved = false;
  private past: Notes[] = [];
  private slot: SaveSlot | undefined;
  private given: Sources = { inline: '' };
  private origin: string | undefined;
  /** The notes as the inline text gave them. While unchanged, they are not worth setting aside. */
  private written: Notes | undefined;

  get isSaved(): boolean {
    return !!this.slot && !this.unsaved;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /**
   * A new link comes first, then inline text that differs from the save's origin, then the save. Returns whether
   * a saved notebook was set aside.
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
    const before = this.given;
    this.given = given;
    if (given.save !== before.save) {
      this.slot = given.save ? new SaveSlot('clue-notebook', given.save) : undefined;
      const stored = this.slot?.read();
      const saved = attempt(stored, parseSave);
      if (saved) {
        this.slot?.adopt(stored);
        [this.past, this.origin] = [[], saved.origin];
        this.show(saved.notes);
      }
    }
    const linked = given.link === before.link ? undefined : attempt(given.link, parseLink);
    const written =
      checksumOf(given.inline) === this.origin
        ? undefined
        : attempt(given.inline, (text) => readNotes(text, given.deck));
    const fresh = linked ?? written;
    if (!fresh) return false;
    if (written) this.origin = checksumOf(given.inline);
    const worthKeeping = this.notes !== this.written;
    if (worthKeeping) this.replace(fresh);
    else this.commit(fresh);
    this.written = written;
    return worthKeeping && this.isSaved;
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
    this.slot?.adopt();
    this.change(notes);
  }

  undo(): void {
    const notes = this.past.pop();
    if (notes) this.commit(notes);
  }

  /** The saves that were set aside, with their notes if they can be read. */
  others(): { text: string; notes?: Notes }[] {
    return (this.slot?.aside() ?? []).map((text) => {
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
    this.slot?.discard(text);
  }

  private show(notes: Notes): void {
    this.notebookCase = notebookCaseOf(notes);
    this.notes = notes;
  }

  private commit(notes: Notes): void {
    const text = formatSave(notes, this.origin);
    this.show(notes);
    this.unsaved = this.slot?.write(text) === false;
  }
}
