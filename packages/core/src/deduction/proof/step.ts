import type { Fact } from '../model/case-file.js';

export type Rule =
  /** The card lies face up. */
  | 'faceUp'
  /** A `has` clue. */
  | 'seen'
  /** A `lacks` clue. */
  | 'passed'
  /** A card that is in one place is in no other. */
  | 'oneHolder'
  /** A card that is in no other place is in this one. */
  | 'onlyPlace'
  /** The envelope holds no second card of a category. */
  | 'oneOfCategory'
  /** The envelope holds the last card left of a category. */
  | 'lastOfCategory'
  /** Of the cards of a `hasOneOf` clue, one is left. */
  | 'onlyCardLeft'
  /** All the other cards of a wrong accusation are in the envelope. */
  | 'wrongAccusation'
  /** Every card of a hand is known. */
  | 'fullHand'
  /** Just enough cards are left to fill a hand. */
  | 'restOfHand'
  /** What `about` needs uses up all that `limits` allows. With no facts, it needs more. */
  | 'counting'
  /** The first step inside a `suppose`. */
  | 'supposed'
  /** What `about` needs can no longer be met. */
  | 'tooFew'
  /** What `about` allows is exceeded. */
  | 'tooMany'
  /** The opposite, followed through `steps`, ends in a contradiction. */
  | 'suppose';

/** Something that every deal obeys: a card has one place, a hand its size, a clue is true. */
export type Constraint =
  { card: string } | { player: string } | { category: string } | { clue: number };

export interface Step {
  rule: Rule;
  /** What it concludes. A contradiction concludes nothing. */
  facts: Fact[];
  /** The facts of earlier steps that it uses. */
  because: Fact[];
  /** The clues that it cites, by index. */
  clues: number[];
  about: Constraint[];
  limits?: Constraint[];
  steps?: Step[];
}

export interface Explanation {
  /** Clues that prove the fact, none of which can be dropped. */
  clues: number[];
  steps: Step[];
}
