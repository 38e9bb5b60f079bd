import type { Fact } from '../model/case-file.js';
import type { Clause, NumberedCase } from '../model/numbered-case.js';
import { cardAt, PLACES, type Finding, type Group } from './groups.js';
import type { Constraint, Step } from './step.js';

/** Every finding that this one rests on, itself included, each after its premises. */
export function chainOf(last: Finding, leastSupposing = 0): Finding[] {
  const chain = new Set<Finding>();
  const visit = (each: Finding): void => {
    if (chain.has(each) || each.supposing < leastSupposing) return;
    each.from.forEach(visit);
    chain.add(each);
  };
  visit(last);
  return [...chain];
}

export function clausesIn(proof: Finding): Clause[] {
  return [
    ...new Set(chainOf(proof).flatMap(({ about }) => about.flatMap(({ clause }) => clause ?? []))),
  ];
}

/** Findings with the same topic are stated in one sentence. */
function topicOf({ rule, spot = 0, from }: Finding): unknown {
  return ['seen', 'passed', 'oneHolder'].includes(rule) ? `${rule} ${spot % PLACES}` : from;
}

/** Orders findings by how far they are from the clues, and joins those of one topic. */
function gather(findings: readonly Finding[]): Finding[][] {
  const heights = new Map<Finding, number>();
  for (const each of findings) {
    const below = each.rule === 'suppose' ? chainOf(each) : each.from;
    heights.set(each, Math.max(0, ...below.map((premise) => (heights.get(premise) ?? 0) + 1)));
  }
  const gathered: Finding[][] = [];
  const order = (each: Finding): number =>
    each.rule === 'supposed' ? -1 : (heights.get(each) as number);
  for (const each of [...findings].sort((one, other) => order(one) - order(other))) {
    const after = gathered.findLastIndex((step) =>
      step.some((earlier) => each.from.includes(earlier)),
    );
    const joined = gathered.find(
      ([first], index) => index > after && topicOf(first as Finding) === topicOf(each),
    );
    if (joined && each !== findings.at(-1)) joined.push(each);
    else gathered.push([each]);
  }
  return gathered;
}

export function writeUp(
  numbered: NumberedCase,
  categories: readonly string[],
  proof: Finding,
): Step[] {
  const { cards, holders, players } = numbered;
  const factsOf = (findings: readonly Finding[]): Fact[] =>
    [...new Map(findings.map((each) => [each.spot, each.holds]))].flatMap(([spot, holds]) =>
      spot === undefined
        ? []
        : ({ card: cards[cardAt(spot)], holder: holders[spot % PLACES], holds } as Fact),
    );
  const constraintOf = ({ card, place, clause }: Group): Constraint => {
    if (clause) return { clue: clause.clue };
    if (place === undefined) return { card: cards[card as number] as string };
    return place < players
      ? { player: holders[place] as string }
      : { category: categories[place - players] as string };
  };

  function stepOf(findings: Finding[]): Step {
    const [{ rule, from, limits, supposing }] = findings as [Finding];
    const about = [...new Set(findings.flatMap((each) => each.about))];
    const step: Step = {
      rule,
      facts: factsOf(findings),
      because: factsOf(findings.flatMap((each) => each.from)),
      clues: about.flatMap(({ clause }) => clause?.clue ?? []),
      about: about.map(constraintOf),
    };
    if (limits) step.limits = limits.map(constraintOf);
    if (rule === 'suppose') {
      const [contradiction] = from as [Finding];
      step.steps = stepsOf(contradiction, contradiction.supposing ^ supposing);
    }
    return step;
  }

  /** The steps whose deepest supposition is `bit`. */
  function stepsOf(last: Finding, bit: number): Step[] {
    return gather(chainOf(last, bit).filter(({ supposing }) => supposing < (bit * 2 || 1))).map(
      stepOf,
    );
  }

  return stepsOf(proof, 0);
}
