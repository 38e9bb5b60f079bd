export const ENVELOPE = 'envelope';

export type Clue =
  | { type: 'has' | 'lacks'; player: string; card: string }
  /** At least one. */
  | { type: 'hasOneOf'; player: string; cards: readonly string[] }
  /** A wrong accusation: at least one of these is not in the envelope. */
  | { type: 'notSolution'; cards: readonly string[] };

export interface CaseFile {
  /** The envelope holds one card of each. */
  categories: Record<string, readonly string[]>;
  /** `cards` is the size of the hand. */
  players: readonly { name: string; cards: number }[];
  /** Cards that lie on the table, in no hand and not in the envelope. */
  faceUp?: readonly string[];
  clues: readonly Clue[];
}

export interface Fact {
  card: string;
  /** A player's name, or `'envelope'`. */
  holder: string;
  holds: boolean;
}

export type CaseFault =
  'malformed' | 'unknown-name' | 'duplicate' | 'hand-sizes' | 'too-large' | 'too-hard';

export class CaseError extends Error {
  override readonly name = 'CaseError';

  constructor(
    readonly reason: CaseFault,
    message: string,
  ) {
    super(message);
  }
}
