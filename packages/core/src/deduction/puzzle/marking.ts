import { ENVELOPE, type CaseFile, type Fact } from '../case-file.js';
import { findDeal } from '../find-deal.js';
import { cellOf, numberCase, type Clause, type NumberedCase } from '../numbered-case.js';
import { spotOf } from '../proof/groups.js';
import type { Step } from '../proof/step.js';
import { envelopeIn, levelOfRule, reasonUpTo } from './levels.js';

export type Verdict =
  | { verdict: 'proven' | 'wrong' }
  /**
   * `deal` gives each card's holder in a deal that fits every clue and breaks the mark. `moved` are
   * the cards that it places otherwise than a deal that keeps the mark.
   */
  | { verdict: 'unproven'; deal: Map<string, string>; moved: string[] };

/** The level whose steps are read straight off a grid: the last of a row, or of a category. */
const READING_OFF = 2;

const same = (one: Fact, other: Fact): boolean =>
  one.card === other.card && one.holder === other.holder && one.holds === other.holds;

function clausesOf(numbered: NumberedCase, facts: readonly Fact[]): Clause[] {
  return facts.flatMap((fact) => {
    const cell = cellOf(numbered, fact);
    return cell ? { cells: [cell], holds: fact.holds, clue: -1 } : [];
  });
}

/** Takes a well-formed case whose clues agree. */
export function judgeMark(caseFile: CaseFile, mark: Fact): Verdict {
  const numbered = numberCase(caseFile);
  if (!cellOf(numbered, mark)) return { verdict: mark.holds ? 'wrong' : 'proven' };
  const [keeps, breaks] = [mark.holds, !mark.holds].map((holds) =>
    findDeal(numbered, [...numbered.clauses, ...clausesOf(numbered, [{ ...mark, holds }])]),
  );
  if (!keeps || !breaks) return { verdict: keeps ? 'proven' : 'wrong' };
  const holders = breaks.map((place, card) => [numbered.cards[card], numbered.holders[place]]);
  const moved = numbered.cards.filter((_, card) => keeps[card] !== breaks[card]);
  return { verdict: 'unproven', deal: new Map(holders as [string, string][]), moved };
}

/**
 * The marks that count as working. In the envelope's column a guess looks just like a deduction, so
 * a mark there counts only if the card was seen, or if a hard step of the solution ends on it.
 */
function workingIn(caseFile: CaseFile, steps: readonly Step[], marks: readonly Fact[]): Fact[] {
  const numbered = numberCase(caseFile);
  const plain = reasonUpTo(numbered, numbered.clauses, 1);
  const hard = steps.flatMap(({ rule, facts }) => (levelOfRule(rule) > READING_OFF ? facts : []));
  return marks.filter((mark) => {
    const cell = cellOf(numbered, mark);
    const counts =
      mark.holder !== ENVELOPE ||
      (cell && !mark.holds && plain[spotOf(cell)]) ||
      hard.some((fact) => same(fact, mark));
    return counts && judgeMark(caseFile, mark).verdict === 'proven';
  });
}

/** The cards of the answer that can be read off the pupil's own working. */
export function shownBy(
  caseFile: CaseFile,
  steps: readonly Step[],
  marks: readonly Fact[],
): string[] {
  const numbered = numberCase(caseFile);
  const clauses = clausesOf(numbered, workingIn(caseFile, steps, marks));
  const found = envelopeIn(numbered, reasonUpTo(numbered, clauses, READING_OFF));
  return numbered.cards.filter((_, card) =>
    found.some(({ spot }) => spot === spotOf([card, numbered.pockets[card] as number])),
  );
}

const premisesOf = ({ because, steps = [] }: Step): Fact[] => [
  ...because,
  ...steps.flatMap(premisesOf),
];

/**
 * The first step of the solution that the pupil still needs, with only the facts that they lack.
 * `undefined` once the whole answer is ticked and follows from their working.
 */
export function nextStep(
  caseFile: CaseFile,
  { steps, solution }: { steps: readonly Step[]; solution: readonly string[] },
  marks: readonly Fact[],
): Step | undefined {
  const working = workingIn(caseFile, steps, marks);
  const shown = shownBy(caseFile, steps, marks);
  const answerOf = (card: string): Fact => ({ card, holder: ENVELOPE, holds: true });
  const isIn = (facts: readonly Fact[], fact: Fact): boolean =>
    facts.some((each) => same(each, fact));
  const wanted = solution.filter((card) => !shown.includes(card)).map(answerOf);
  const unticked = solution.map(answerOf).filter((fact) => !isIn(marks, fact));
  let next: Step | undefined;
  for (const step of [...steps].reverse()) {
    const open = step.facts.filter((fact) => isIn(wanted, fact) && !isIn(working, fact));
    if (open.length) wanted.push(...premisesOf(step));
    const facts = step.facts.filter(
      (fact) => (isIn(open, fact) || isIn(unticked, fact)) && !isIn(marks, fact),
    );
    // That a card with a holder is nowhere else goes without a hint.
    if (facts.length && step.rule !== 'oneHolder') next = { ...step, facts };
  }
  return next;
}
