import type { CaseFile, Constraint, Fact, Step } from '../src/deduction/index.js';

/** Checks a proof step by step. It shares no code with the prover, and does no search. */

const key = ({ card, holder }: Omit<Fact, 'holds'>) => JSON.stringify([card, holder]);

function demand(sound: unknown, step: Step, what: string) {
  if (!sound) throw new Error(`${what}: ${JSON.stringify(step)}`);
}

/** What a constraint says: between `least` and `most` of these cells hold. */
function meaning({ categories, players, clues, faceUp = [] }: CaseFile, constraint: Constraint) {
  const cells = (cards: readonly string[], holder: string) =>
    [...new Set(cards)]
      .filter((card) => !faceUp.includes(card))
      .map((card) => key({ card, holder }));
  if ('card' in constraint) {
    const holders = [...players.map(({ name }) => name), 'envelope'];
    return {
      cells: holders.flatMap((holder) => cells([constraint.card], holder)),
      least: 1,
      most: 1,
    };
  }
  if ('category' in constraint) {
    return { cells: cells(categories[constraint.category]!, 'envelope'), least: 1, most: 1 };
  }
  if ('player' in constraint) {
    const size = players.find(({ name }) => name === constraint.player)!.cards;
    return {
      cells: cells(Object.values(categories).flat(), constraint.player),
      least: size,
      most: size,
    };
  }
  const clue = clues[constraint.clue]!;
  if (clue.type === 'notSolution') {
    return { cells: cells(clue.cards, 'envelope'), least: 0, most: new Set(clue.cards).size - 1 };
  }
  if (clue.type === 'hasOneOf')
    return { cells: cells(clue.cards, clue.player), least: 1, most: Infinity };
  const count = clue.type === 'has' ? 1 : 0;
  return { cells: cells([clue.card], clue.player), least: count, most: count };
}

/** The kind of constraint that each direct rule must be about, and what it concludes. */
const DIRECT = {
  seen: ['clue', true],
  passed: ['clue', false],
  onlyCardLeft: ['clue', true],
  wrongAccusation: ['clue', false],
  onlyPlace: ['card', true],
  oneHolder: ['card', false],
  lastOfCategory: ['category', true],
  oneOfCategory: ['category', false],
  restOfHand: ['player', true],
  fullHand: ['player', false],
} as const;

function checkStep(caseFile: CaseFile, step: Step, known: Map<string, boolean>) {
  const { rule, facts, because, about } = step;
  for (const fact of because)
    demand(known.get(key(fact)) === fact.holds, step, 'An unproven premise');
  const cited = about.flatMap((each) => ('clue' in each ? each.clue : []));
  demand(cited.join() === step.clues.join(), step, 'It does not cite the clues that it uses');

  const given = new Map(because.map((fact) => [key(fact), fact.holds]));
  const isBroken = (constraint: Constraint, values: Map<string, boolean>) => {
    const { cells, least, most } = meaning(caseFile, constraint);
    const count = (holds: boolean) => cells.filter((cell) => values.get(cell) === holds).length;
    return count(true) > most || cells.length - count(false) < least;
  };
  // The needs add up to more than the limits allow, whichever way the other cells go.
  const overruns = (values: Map<string, boolean>) => {
    const weights = new Map<string, number>();
    let excess = 0;
    for (const [constraints, sign] of [
      [about, 1],
      [step.limits!, -1],
    ] as const) {
      for (const { cells, least, most } of constraints.map((each) => meaning(caseFile, each))) {
        excess += sign > 0 ? least : -most;
        for (const cell of cells) weights.set(cell, (weights.get(cell) ?? 0) + sign);
      }
    }
    for (const [cell, weight] of weights) if (values.get(cell) ?? weight > 0) excess -= weight;
    return excess > 0;
  };
  const denying = (fact: Fact) => new Map([...given, [key(fact), !fact.holds]]);

  if (rule === 'counting') {
    demand(
      facts.length ? facts.every((fact) => overruns(denying(fact))) : overruns(given),
      step,
      'A miscount',
    );
  } else if (rule === 'tooFew' || rule === 'tooMany') {
    demand(!facts.length && isBroken(about[0]!, given), step, 'No contradiction');
  } else if (rule === 'faceUp') {
    demand(
      facts.every(({ card, holds }) => !holds && caseFile.faceUp?.includes(card)),
      step,
      'Not face up',
    );
  } else if (rule === 'suppose') {
    const [first, ...rest] = step.steps!;
    const [fact] = facts as [Fact];
    const opposite = JSON.stringify([{ ...fact, holds: !fact.holds }]);
    demand(
      facts.length === 1 && JSON.stringify(first!.facts) === opposite,
      step,
      'It supposes something else',
    );
    checkSteps(caseFile, rest, new Map([...known, [key(fact), !fact.holds]]));
    demand(rest.at(-1)!.facts.length === 0, step, 'It ends in no contradiction');
  } else {
    demand(rule in DIRECT && facts.length, step, 'An unknown rule');
    const [kind, holds] = DIRECT[rule as keyof typeof DIRECT];
    const follows = (fact: Fact) =>
      fact.holds === holds && about.some((each) => kind in each && isBroken(each, denying(fact)));
    demand(facts.every(follows), step, 'It does not follow');
  }
}

function checkSteps(caseFile: CaseFile, steps: Step[], known: Map<string, boolean>) {
  for (const step of steps) {
    checkStep(caseFile, step, known);
    for (const fact of step.facts) known.set(key(fact), fact.holds);
  }
}

/** Throws unless every step follows, and the last one concludes the fact. */
export function checkProof(caseFile: CaseFile, fact: Fact, steps: Step[]) {
  checkSteps(caseFile, steps, new Map());
  const last = steps.at(-1)!;
  demand(
    last.facts.some((each) => key(each) === key(fact) && each.holds === fact.holds),
    last,
    'It proves something else',
  );
}

export function everyStep(steps: Step[]): Step[] {
  return steps.flatMap((step) => [step, ...everyStep(step.steps ?? [])]);
}
