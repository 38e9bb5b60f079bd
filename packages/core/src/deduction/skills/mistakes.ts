import { ENVELOPE, type CaseFile, type Clue, type Fact } from '../model/case-file.js';
import { cardsIn } from '../model/numbered-case.js';
import type { Inference } from './inference.js';
import type { Skill } from './skills.js';

/** Codes store their places in this list. */
export const MISTAKES = [
  /** "Showed one of three" read as "has this one". */
  'one-of-as-has',
  /** One player's pass read as "in the envelope". */
  'pass-as-envelope',
  /** A wrong accusation read as "each of its cards is wrong". */
  'accusation-as-all',
  /** Any other mark of what is only possible. */
  'might-as-must',
] as const;

export type Mistake = (typeof MISTAKES)[number];

/** The skill that a mistake misuses. "Might" as "must" can stand in for any. */
export const MISUSED: Partial<Record<Mistake, Skill>> = {
  'one-of-as-has': 'one-of-three',
  'pass-as-envelope': 'only-place',
  'accusation-as-all': 'wrong-accusation',
};

function misreadingOf(clue: Clue, { card, holder, holds }: Fact): Mistake | undefined {
  if (!cardsIn(clue).includes(card)) return undefined;
  if (clue.type === 'hasOneOf' && holds && holder === clue.player) return 'one-of-as-has';
  if (clue.type === 'lacks' && holds && holder === ENVELOPE) return 'pass-as-envelope';
  return clue.type === 'notSolution' && !holds && holder === ENVELOPE
    ? 'accusation-as-all'
    : undefined;
}

export interface NamedMistake {
  mistake: Mistake;
  /** The index of the clue that was misread. */
  clue?: number;
}

/** The common mistake behind a mark that is not proven. `undefined` for a slip: the grid gave the opposite. */
export function mistakeOf(
  { clues }: CaseFile,
  inference: Inference,
  mark: Fact,
): NamedMistake | undefined {
  const isDenied = (clue: Clue): boolean =>
    clue.type === (mark.holds ? 'lacks' : 'has') &&
    'card' in clue &&
    clue.card === mark.card &&
    clue.player === mark.holder;
  if (clues.some(isDenied)) return undefined;
  const misreadings = clues.map((clue) => misreadingOf(clue, mark));
  const clue = misreadings.findIndex(Boolean);
  const mistake = misreadings[clue];
  if (mistake) return { mistake, clue };
  return inference.directSkill({ ...mark, holds: !mark.holds })
    ? undefined
    : { mistake: 'might-as-must' };
}
