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

/** How many more cards a hand takes. A row, a kind or a clue takes one, until it has it. */
export function roomIn(caseFile: CaseFile, known: readonly Fact[], about: Constraint): number {
  const { holder, cards } = subjectOf(caseFile, about);
  const held = known.filter(
    (fact) =>
      fact.holds &&
      (!holder || fact.holder === holder) &&
      (!cards.length || cards.includes(fact.card)),
  );
  const size =
    caseFile.players.find(({ name }) => 'player' in about && name === holder)?.cards ?? 1;
  return size - new Set(held.map(({ card }) => card)).size;
}

/** A count without what is settled: each card that is placed goes, with the need that it has met. */
function stillOpen(caseFile: CaseFile, step: Step, known: readonly Fact[]): Step {
  const because = [...known, ...step.because];
  const isOpen = (each: Constraint): boolean => roomIn(caseFile, because, each) > 0;
  const [about, limits] = [step.about.filter(isOpen), step.limits?.filter(isOpen)];
  const facts = step.facts.filter((fact) => !isSettled(known, fact));
  return about.length && limits?.length ? { ...step, about, limits, because, facts } : step;
}

/** @param known what earlier steps have found, which a count does not go over again */
export function partsOf(caseFile: CaseFile, whole: Step, known: readonly Fact[] = []): StepPart[] {
  const step = whole.rule === 'counting' ? stillOpen(caseFile, whole, known) : whole;
  const { rule, facts, clues, because, about } = step;
  if (rule !== 'counting') return [{ step, kind: 'whole', facts, clues, lit: because }];
  if (whole.facts.length && whole.facts.every((fact) => isSettled(known, fact))) return [];
  const squaresOf = (need: Constraint): Square[] => openSquares(caseFile, because, need);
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
