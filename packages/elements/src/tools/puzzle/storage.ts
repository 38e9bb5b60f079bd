import { formatProgress, parseProgress, parsePuzzleCode } from '@deerstalker/core/deduction';
import { RecordError } from '@deerstalker/core/engine';
import * as v from 'valibot';
import { SaveSlot } from '../../base/save-slot.js';
import { Attempt } from './attempt.js';
import { isSolvable, assessNotes } from './assessed-puzzle.js';

const FORMAT = 1;

/** Read first, as a newer format may have any shape. */
const VERSIONED = v.object({ format: v.number() });
const SAVE = v.object({ origin: v.string(), code: v.string(), progress: v.string() });

function parseSave(text: string, wanted: string): Attempt | undefined {
  try {
    const stored: unknown = JSON.parse(text);
    const { format } = v.parse(VERSIONED, stored);
    if (format !== FORMAT) throw new RecordError(format > FORMAT ? 'newer' : 'damaged', 'save');
    const { origin, code, progress } = v.parse(SAVE, stored);
    if (origin !== wanted) return undefined;
    const puzzle = assessNotes(parsePuzzleCode(code));
    if (isSolvable(puzzle)) return new Attempt(puzzle, parseProgress(progress));
  } catch (error) {
    if (error instanceof RecordError) throw error;
  }
  throw new RecordError('damaged', 'save');
}

/**
 * The work kept under one `save` key. `origin` marks what the page asked for. Work of another origin
 * is set aside, and found again when the page asks for that, so a class can share one key.
 */
export class PuzzleStorage {
  private readonly slot: SaveSlot;

  constructor(
    name: string,
    private readonly origin: string,
  ) {
    this.slot = new SaveSlot('deduction-puzzle', name);
  }

  resume(report: (error: unknown) => void): Attempt | undefined {
    const latest = this.slot.read();
    for (const text of [...(latest ? [latest] : []), ...this.slot.aside()]) {
      try {
        const attempt = parseSave(text, this.origin);
        if (!attempt) continue;
        this.slot.adopt(text);
        return attempt;
      } catch (error) {
        if (text === latest) report(error);
      }
    }
    return undefined;
  }

  /** Whether it was stored. */
  store({ puzzle: { code }, progress }: Attempt): boolean {
    const { origin } = this;
    return this.slot.write(
      JSON.stringify({ format: FORMAT, origin, code, progress: formatProgress(progress) }),
    );
  }
}
