import {
  formatProgress,
  mergeProgress,
  parseProgress,
  parsePuzzleCode,
} from '@deerstalker/core/deduction';
import { RecordError } from '@deerstalker/core/engine';
import * as v from 'valibot';
import { longFingerprint } from '../../base/page-identity.js';
import { SaveController, type SavingElement } from '../../base/save-controller.js';
import { Attempt } from './attempt.js';
import { isSolvable, assessNotes, type SolvablePuzzle } from '@deerstalker/core/deduction';

const FORMAT = 1;

/** Read first, as a newer format may have any shape. */
const VERSIONED = v.object({ format: v.number() });
const SAVE = v.object({ origin: v.string(), code: v.string(), progress: v.string() });

function readFields(text: string): v.InferOutput<typeof SAVE> {
  const stored: unknown = JSON.parse(text);
  const { format } = v.parse(VERSIONED, stored);
  if (format !== FORMAT) throw new RecordError(format > FORMAT ? 'newer' : 'damaged', 'save');
  return v.parse(SAVE, stored);
}

/** Throws a `RecordError`. `known` spares solving the same puzzle again. */
function parseSave(text: string, known?: SolvablePuzzle): Attempt {
  try {
    const { code, progress } = readFields(text);
    const puzzle = code === known?.code ? known : assessNotes(parsePuzzleCode(code));
    if (isSolvable(puzzle)) return new Attempt(puzzle, parseProgress(progress));
  } catch (error) {
    if (error instanceof RecordError) throw error;
  }
  throw new RecordError('damaged', 'save');
}

export interface PuzzleRequest {
  /** What the page asks for, as JSON. Each has its own work, so a class can share one `save`. */
  origin: string;
  /** The same without the link. */
  asked: string;
  link?: string;
  /** Whether the page keeps the progress itself. */
  isManaged: boolean;
}

interface PuzzleHost {
  attempt(): Attempt | undefined;
  /** Called with the same attempt if only its progress changed. */
  follow(attempt: Attempt): void;
}

/** The saved work of one puzzle element. */
export class PuzzleStorage {
  readonly #saves: SaveController;
  readonly #host: PuzzleHost;
  #origin = '';

  constructor(element: SavingElement, host: PuzzleHost) {
    this.#host = host;
    this.#saves = new SaveController(element, 'deduction-puzzle', (text) => this.#follow(text));
  }

  get hasFailed(): boolean {
    return this.#saves.failed;
  }

  /** The work that is saved for this request. Throws a `RecordError`. */
  open({ asked, link, isManaged, ...request }: PuzzleRequest): Attempt | undefined {
    const origin = (this.#origin = longFingerprint(request.origin));
    const isOfOrigin = (text: string): boolean => readFields(text).origin === origin;
    const text = this.#saves.open({ asked, origin, link, isOfOrigin }, !isManaged);
    if (!text) return undefined;
    const attempt = parseSave(text);
    this.#saves.slot?.adopt(text);
    return attempt;
  }

  /** Takes up another tab's work now, in case its event has not yet come. */
  sync(): void {
    this.#saves.sync();
  }

  write({ puzzle: { code }, progress }: Attempt): void {
    const origin = this.#origin;
    this.#saves.write(
      JSON.stringify({ format: FORMAT, origin, code, progress: formatProgress(progress) }),
    );
  }

  #follow(text: string): void {
    const mine = this.#host.attempt();
    let theirs: Attempt;
    try {
      theirs = parseSave(text, mine?.puzzle);
    } catch {
      // It may be a later version's. The next write sets it aside.
      return;
    }
    this.#saves.slot?.adopt(text);
    if (theirs.puzzle !== mine?.puzzle) return this.#host.follow(theirs);
    mine.progress = mergeProgress(mine.progress, theirs.progress);
    mine.panel = mine.defaultPanel();
    if (formatProgress(mine.progress) !== formatProgress(theirs.progress)) this.write(mine);
    this.#host.follow(mine);
  }
}
