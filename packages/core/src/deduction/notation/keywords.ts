/** Each is written without apostrophes, as `fold` leaves it. */
const PHRASES = {
  suggest: `suggest, suggests, suggested, suggestion, ask, asks, asked, guess, guesses, guessed,
    says, said, suspects, suspected, proposes, proposed`,
  accuse: 'accuse, accuses, accused, accusation',
  wrong: `wrong, wrongly, incorrect, incorrectly, false, falsely, failed, not right, not correct,
    not the solution, not the answer`,
  show: `show, shows, showed, shown, disprove, disproves, disproved, refute, refutes, refuted,
    reveal, reveals, revealed, answer, answers, answered, help, yes, ✓, ✔`,
  has: 'has, have, had, hold, holds, held, ive',
  pass: 'pass, passes, passed, ✗, ✘',
  not: `no, not, none, nothing, neither, nor, lack, lacks, lacked, cannot, cant, couldnt, didnt,
    doesnt, dont, hasnt, havent, hadnt, no card, no cards`,
  oneOf: 'one of, at least one of, either, or',
  nobody: 'nobody, no one, noone, no body, unanswered, unrefuted',
  everyone: 'everyone, everybody, all, everyone else, everybody else, all others',
  me: 'i, me, myself, you',
  aCard: 'a card, card, one card, something',
  filler: `the, a, an, and, with, in, using, about, for, it, was, is, that, by, to, of, but, then,
    so, s, could, can, did, does, do, got, any, anything, one, them, these, those, both, also,
    made, makes, him, her, cards, out, else`,
};

export type Keyword = keyof typeof PHRASES;

export const KEYWORDS: ReadonlyMap<string, Keyword> = new Map(
  Object.entries(PHRASES).flatMap(([keyword, phrases]) =>
    phrases.split(/,\s+/).map((phrase) => [phrase, keyword as Keyword]),
  ),
);
