import { cardsIn, ENVELOPE } from '@deerstalker/core/deduction';
import type { CaseFile, Clue, Constraint, Fact, Step } from '@deerstalker/core/deduction';

type Square = Omit<Fact, 'holds'>;

/** One sentence of a step. Only a count across clues has several. */
export interface StepPart extends Pick<Step, 'facts' | 'clues'> {
  step: Step;
  /** What one hand or clue needs, the room or the cards that there are for it all, or what follows. */
  kind: 'whole' | 'need' | 'limit' | 'so';
  need?: Constraint;
  /** The squares that it reasons from. */
  lit: Square[];
}

/** The holder that a constraint is about, and the cards that it names. */
export function subjectOf(
  caseFile: CaseFile,
  about: Constraint,
): { holder: string; cards: readonly string[] } {
  if ('card' in about) return { holder: '', cards: [about.card] };
  if ('player' in about) return { holder: about.player, cards: [] };
  if ('category' in about)
    return { holder: ENVELOPE, cards: caseFile.categories[about.category] as string[] };
  const clue = caseFile.clues[about.clue] as Clue;
  return { holder: 'player' in clue ? clue.player : ENVELOPE, cards: cardsIn(clue) };
}

/** Whether a square is marked, or is in the row of a tick. */
function isSettled(known: readonly Fact[], { card, holder }: Square): boolean {
  return known.some((fact) => fact.card === card && (fact.holds || fact.holder === holder));
}

/** The squares of a row, a hand, a kind or a clue that are not yet settled. */
function openSquares(caseFile: CaseFile, known: readonly Fact[], about: Constraint): Square[] {
  const { holder, cards } = subjectOf(caseFile, about);
  const holders = holder ? [holder] : [...caseFile.players.map(({ name }) => name), ENVELOPE];
  return (cards.length ? cards : Object.values(caseFile.categories).flat())
    .flatMap((card) => holders.map((each) => ({ card, holder: each })))
    .filter((square) => !isSettled(known, square));
}

/** @param known what earlier steps have found, which a count does not go over again */
export function partsOf(caseFile: CaseFile, step: Step, known: readonly Fact[] = []): StepPart[] {
  const { rule, facts, clues, because, about } = step;
  if (rule !== 'counting') return [{ step, kind: 'whole', facts, clues, lit: because }];
  const squaresOf = (need: Constraint): Square[] =>
    openSquares(caseFile, [...known, ...because], need);
  const lit = about.flatMap(squaresOf);
  const part = { step, facts: [], clues: [], lit };
  const needs = about
    .filter((need) => !('card' in need))
    .map((need): StepPart => {
      const cited = 'clue' in need ? [need.clue] : [];
      return { ...part, kind: 'need', need, clues: cited, lit: squaresOf(need) };
    });
  const conclusions = [...new Set(facts.map(({ holder }) => holder))].map((holder): StepPart => ({
    ...part,
    kind: 'so',
    facts: facts.filter((fact) => fact.holder === holder),
  }));
  return [...needs, { ...part, kind: 'limit' }, ...conclusions];
}
