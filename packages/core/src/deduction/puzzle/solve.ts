import type { Work } from '../../engine/work.js';
import { envelopeOf, searchDeal, type Deal } from '../model/find-deal.js';
import type { NumberedCase } from '../model/numbered-case.js';
import { reasonDirectly } from '../proof/direct.js';
import { cheapest, finding, groupsOf, spotOf } from '../proof/groups.js';
import type { Finding, Known } from '../proof/groups.js';
import { proveBySupposing, suppose } from '../proof/prove.js';
import type { Step } from '../proof/step.js';
import { chainOf, writeUp } from '../proof/write-up.js';
import { envelopeIn, groupsUpTo, HARDEST, isSolved, levelOf, reasonUpTo } from './levels.js';

export interface WorkedSolution {
  level: number;
  /** The envelope's cards, in the order of the categories. */
  solution: string[];
  steps: Step[];
}

/** Stands for the whole answer, so that a proof of several cards is one chain. */
const answerIn = (numbered: NumberedCase, known: Known): Finding =>
  finding('lastOfCategory', envelopeIn(numbered, known), []);

/** The shortest solution that takes one supposition, and only direct steps inside and after it. */
export function* withOneSupposition(
  numbered: NumberedCase,
  deal: Deal,
  known: Known = [],
): Work<Known | undefined> {
  const { spend } = numbered;
  const groups = groupsUpTo(numbered, numbered.clauses, HARDEST);
  reasonDirectly(groups, known, spend);
  let best: { after: Known; length: number } | undefined;
  for (const { card, spots } of groups) {
    for (const spot of card === undefined ? [] : spots) {
      if (known[spot]) continue;
      // Only what is false of a deal that fits can end in a contradiction.
      const holds = spotOf([card as number, deal[card as number] as number]) === spot;
      const proof = yield* suppose(known, { spot, holds: !holds, bit: 1 }, (inside) =>
        reasonDirectly(groups, inside, spend),
      );
      yield;
      if (!proof) continue;
      const [contradiction] = proof.from as [Finding];
      const after = [...known];
      after[spot] = proof;
      reasonDirectly(groups, after, spend);
      const length = chainOf(answerIn(numbered, after)).length + chainOf(contradiction, 1).length;
      if (isSolved(numbered, after) && (!best || length < best.length)) best = { after, length };
    }
  }
  return best?.after;
}

/** Takes a case that has exactly one solution. `reader` holds their own hand. */
export function* solvePuzzle(
  numbered: NumberedCase,
  categories: readonly string[],
  reader?: string,
): Work<WorkedSolution> {
  const { clauses, holders, envelopePlaces } = numbered;
  const seat = reader === undefined ? undefined : holders.indexOf(reader);
  const deal = (yield* searchDeal(numbered, clauses)) as Deal;
  const goals = envelopePlaces.flatMap((envelopePlace, card) =>
    deal[card] === envelopePlace ? spotOf([card, envelopePlace]) : [],
  );
  const level = yield* levelOf(numbered, seat);
  let known = yield* reasonUpTo(numbered, clauses, level, seat);
  while (!isSolved(numbered, known)) {
    // From a fresh start, the proof needs no counting beside its supposition.
    const ending =
      (yield* withOneSupposition(numbered, deal)) ??
      (yield* withOneSupposition(numbered, deal, known));
    if (ending) known = ending;
    else {
      const proofs: Finding[] = [];
      for (const goal of goals)
        if (!known[goal])
          proofs.push(yield* proveBySupposing(groupsOf(numbered, clauses), known, goal, true));
      const learnt = cheapest(proofs) as Finding;
      known[learnt.spot as number] = learnt;
      yield* reasonUpTo(numbered, clauses, level, seat, known);
    }
  }
  const steps = writeUp(numbered, categories, answerIn(numbered, known));
  return {
    level,
    solution: envelopeOf(numbered, deal),
    steps: steps.slice(0, -1),
  };
}
