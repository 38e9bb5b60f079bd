/** In characters. */
export const LONGEST_NOTATION = 200_000;

const CAUSES = {
  'too-long': 'the text is longer than the limit of {expected} characters',
  'no-players': 'the players are missing; begin with a line such as "Players: Ann, Bob, Cat"',
  'no-reader': 'say which player you are, as in "Players: Ann (me), Bob, Cat"',
  'unknown-card': '"{text}" is not a card',
  'unknown-player': '"{text}" is not a player',
  unreadable: 'cannot make sense of "{text}" here',
  duplicate: '"{text}" is given twice',
  'needs-quotes': 'put double quotes round {text}, here and wherever it is named',
  'one-name-or-two': 'put double quotes round {text} if it is one name, or a comma if it is two',
  'hand-sizes': 'the hands add up to {count} cards, but {expected} are dealt',
  'own-hand': 'your hand lists {count} cards, not {expected}; give sizes as in "Ann ({count})"',
  'no-cards': 'no card is named',
  'one-of-each': 'name one card of each category',
  'no-answer': 'say who showed a card, or "nobody showed"',
  'out-of-turn': '"{text}" cannot have answered so, with the players in this order',
  'two-showers':
    '"{text}" is a second player to show; where all who can show, add "Edition: Master Detective" or "Rules: everyone shows"',
  'whose-card': 'say who showed "{text}", as in "Bob showed the rope. Cat showed a card."',
  'mixed-editions': '"{text}" and "{other}" are not in the same edition',
  'other-edition': '"{text}" is a card of another edition; name yours, as in "Edition: 2016"',
  'unknown-edition': '"{text}" is not Classic, Cluedo, Orchid, 2023 or Master Detective',
  'not-asked': '"{text}" was shown, but not asked for',
  ambiguous: '"{text}" is a player and a card; write "showed a card" or "showed a card: {text}"',
  'no-verdict': 'only a wrong accusation is a clue; add "wrong", or leave the line out',
  'few-categories': 'a deck needs at least 2 categories',
  'many-categories': 'a case has at most {expected} categories, not {count}',
  'many-cards': 'a case has at most {expected} cards, not {count}',
  'many-players': 'a case has at most {expected} players, not {count}',
  'many-clues': 'a case has at most {expected} clues, not {count}',
} as const;

export type NotationFault = keyof typeof CAUSES;

export interface FaultDetails {
  text?: string;
  other?: string;
  nearest?: string;
  count?: number;
  expected?: number;
}

const LONGEST_QUOTE = 60;

/** The message is for developers. Elements word the fields for readers. */
export class NotationError extends Error {
  override readonly name = 'NotationError';
  /** The words at fault. */
  readonly text?: string;
  /** The earlier card that they cannot go with. */
  declare readonly other?: string;
  /** The card or player that was probably meant. */
  readonly nearest?: string;
  readonly count?: number;
  readonly expected?: number;

  constructor(
    readonly reason: NotationFault,
    /** Counted from 1. */
    readonly line: number,
    details: FaultDetails = {},
  ) {
    const fields = { ...details, text: details.text?.slice(0, LONGEST_QUOTE) };
    const cause = CAUSES[reason].replace(
      /{(\w+)}/g,
      (_, key: keyof FaultDetails) => `${fields[key]}`,
    );
    super(`Line ${line}: ${cause}.${fields.nearest ? ` Did you mean "${fields.nearest}"?` : ''}`);
    Object.assign(this, fields);
  }
}
