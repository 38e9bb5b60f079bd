/** Messages here are for developers. Elements word the fields of these errors for readers. */

export class SetupError extends Error {
  override readonly name = 'SetupError';

  constructor(
    readonly field: string,
    readonly accepts: string,
    readonly given: unknown,
  ) {
    super(`"${field}" accepts ${accepts}; got ${quote(given)}`);
  }
}

export type IllegalMoveReason =
  | 'game-over'
  | 'not-your-turn'
  | 'malformed'
  | 'wrong-phase'
  | 'not-allowed'
  /** Online, the game went on before the move arrived. */
  | 'stale';

export class IllegalMoveError extends Error {
  override readonly name = 'IllegalMoveError';

  constructor(
    readonly reason: IllegalMoveReason,
    move: unknown,
    phase: string,
  ) {
    super(`Illegal move (${reason}) in phase "${phase}": ${quote(move)}`);
  }
}

export type RecordFault = 'damaged' | 'cut-off' | 'newer' | 'too-long' | 'other-game';

export class RecordError extends Error {
  override readonly name = 'RecordError';

  constructor(
    readonly reason: RecordFault,
    cause: string,
    /** The move at which the record fails, counted from 1. */
    readonly move?: number,
  ) {
    super(`Unreadable record (${reason})${move ? ` at move ${move}` : ''}: ${cause}`);
  }
}

const LONGEST_QUOTE = 120;

export function quote(value: unknown): string {
  try {
    const text = typeof value === 'number' ? String(value) : String(JSON.stringify(value));
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  } catch {
    return 'a value that is not JSON';
  }
}
