import type { Work } from '../../engine/work.js';
import type { Clause, NumberedCase } from '../model/numbered-case.js';
import { countOneRound } from '../proof/counting.js';
import { reasonDirectly } from '../proof/direct.js';
import { groupsOf, spotOf, type Finding, type Group, type Known } from '../proof/groups.js';
import type { Rule } from '../proof/step.js';
import { SKILL_LEVELS, skillOf, type Skill } from '../skills/skills.js';

export const HARDEST = 5;

export const levelOfRule = (rule: Rule): number => SKILL_LEVELS[skillOf(rule)];

/** The groups, loosened so that no step above the level can be drawn from them. */
export function groupsUpTo(
  numbered: NumberedCase,
  clauses: readonly Clause[],
  level: number,
  readerSeat?: number,
): Group[] {
  const { clues, cards, places } = groupsOf(numbered, clauses);
  return [...clues, ...cards, ...places].map((group) => {
    const [fills, empties] = group.rules.map(levelOfRule) as [number, number];
    // Knowing what one does not hold oneself takes no counting.
    const own = readerSeat !== undefined && group.place === readerSeat;
    return {
      ...group,
      least: fills <= level ? group.least : 0,
      most: empties <= level || own ? group.most : Infinity,
    };
  });
}

/** What is known to be in the envelope. */
export function envelopeIn({ envelopePlaces }: NumberedCase, known: Known): Finding[] {
  return envelopePlaces
    .map((envelopePlace, card) => known[spotOf([card, envelopePlace])])
    .filter((each) => each?.holds) as Finding[];
}

export function isSolved(numbered: NumberedCase, known: Known): boolean {
  return envelopeIn(numbered, known).length === numbered.sizes.length - numbered.players;
}

/** All that follows without supposing, in steps of at most this level. It counts only when stuck. */
export function* reasonUpTo(
  numbered: NumberedCase,
  clauses: readonly Clause[],
  level: number,
  readerSeat?: number,
  known: Known = [],
): Work<Known> {
  const groups = groupsUpTo(numbered, clauses, level, readerSeat);
  do reasonDirectly(groups, known, numbered.spend);
  while (
    level >= levelOfRule('counting') &&
    !isSolved(numbered, known) &&
    (yield* countOneRound(groupsOf(numbered, clauses), known)) === true
  );
  return known;
}

/** The hardest kind of step that the simplest proof needs, in a case with one solution. */
export function* levelOf(numbered: NumberedCase, readerSeat?: number): Work<number> {
  const known: Known = [];
  for (let level = 1; level < HARDEST; level++) {
    yield* reasonUpTo(numbered, numbered.clauses, level, readerSeat, known);
    if (isSolved(numbered, known)) return level;
    yield;
  }
  return HARDEST;
}

/** Whether direct steps of at most this level solve a case, with no use of one skill. */
export function isSolvedWithout(numbered: NumberedCase, level: number, skill: Skill): boolean {
  const groups = groupsUpTo(numbered, numbered.clauses, level).map((group) => {
    const [fills, empties] = group.rules.map(skillOf);
    return {
      ...group,
      least: fills === skill ? 0 : group.least,
      most: empties === skill ? Infinity : group.most,
    };
  });
  const known: Known = [];
  reasonDirectly(groups, known, numbered.spend);
  return isSolved(numbered, known);
}
