export type DeckFault =
  | 'too-long'
  | 'not-text'
  | 'open-quote'
  | 'few-categories'
  | 'many-categories'
  | 'no-heading'
  | 'unclear-heading'
  | 'unclear-layout'
  | 'stray'
  | 'few-cards'
  | 'many-cards'
  | 'long-name'
  | 'duplicate'
  | 'no-such-card'
  | 'too-small';

export interface DeckDetails {
  /** The card or category at fault. */
  text?: string;
  /** Counted from 1. */
  line?: number;
  count?: number;
  /** The limit that `count` breaks. */
  expected?: number;
}

/** The message is for developers. Elements word the fields for readers. */
export class DeckError extends Error {
  override readonly name = 'DeckError';
  declare readonly text?: string;
  declare readonly line?: number;
  declare readonly count?: number;
  declare readonly expected?: number;

  constructor(
    readonly reason: DeckFault,
    cause: string,
    details: DeckDetails = {},
  ) {
    super(details.line ? `Line ${details.line}: ${cause}` : cause);
    Object.assign(this, details);
  }
}
