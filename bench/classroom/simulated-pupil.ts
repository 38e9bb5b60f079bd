// A made-up pupil. It reasons from its own grid with the prover's rules, less those of one skill.
import {
  applyAction,
  checkMarks,
  ENVELOPE,
  factsOf,
} from '../../packages/core/src/deduction/index.js';
import { cellAt, NO_PROGRESS, skillOf } from '../../packages/core/src/deduction/index.js';
import type {
  Action,
  Fact,
  Progress,
  Skill,
  SolvablePuzzle,
} from '../../packages/core/src/deduction/index.js';
import {
  cellOf,
  numberCase,
  type Cell,
} from '../../packages/core/src/deduction/model/numbered-case.js';
import { reasonByCounting } from '../../packages/core/src/deduction/proof/counting.js';
import { reasonDirectly } from '../../packages/core/src/deduction/proof/direct.js';
import {
  cardAt,
  finding,
  groupsOf,
  PLACES,
  spotOf,
} from '../../packages/core/src/deduction/proof/groups.js';
import type { Group, Known } from '../../packages/core/src/deduction/proof/groups.js';
import type { Random } from '../../packages/core/src/engine/index.js';

/** In percent. Every pupil has the first two, for each mark. The rest are what one does when stuck. */
export const HABITS = { slip: 3, needlessHint: 2, hint: 50, guessMark: 25, guessAnswer: 10 };
const MOST_TURNS = 300;

/** The facts that one step of the pupil's skills gives from their marks: the direct ones, if there are any. */
function nextFacts(puzzle: SolvablePuzzle, marks: readonly Fact[], lacks?: Skill): Fact[] {
  const numbered = numberCase(puzzle.caseFile);
  const all = groupsOf(numbered, numbered.clauses);
  const groups = [...all.clues, ...all.cards, ...all.places].map((group): Group => {
    const [fills, empties] = group.rules.map(skillOf);
    return {
      ...group,
      least: fills === lacks ? 0 : group.least,
      most: empties === lacks ? Infinity : group.most,
    };
  });
  const taken = (spot: number, holds: boolean): Known[number] => ({
    ...finding('seen', [], []),
    spot,
    holds,
  });
  const known: Known = [];
  for (const mark of marks) {
    const spot = spotOf(cellOf(numbered, mark) as Cell);
    known[spot] = taken(spot, mark.holds);
  }
  const factAt = (spot: number, holds: boolean): Fact =>
    ({
      card: numbered.cards[cardAt(spot)],
      holder: numbered.holders[spot % PLACES],
      holds,
    }) as Fact;
  const direct = groups.flatMap(({ spots, least, most }) => {
    const count = (holds: boolean): number =>
      spots.filter((spot) => known[spot]?.holds === holds).length;
    const holds = count(true) >= most ? false : count(false) >= spots.length - least || undefined;
    return holds === undefined
      ? []
      : spots.filter((spot) => !known[spot]).map((spot) => factAt(spot, holds));
  });
  if (direct.length) return direct;
  const open = all.cards.flatMap(({ spots }) => spots.filter((spot) => !known[spot]));
  const counted = [...known];
  const exact = [...all.clues, ...all.cards, ...all.places];
  // A count starts from a grid on which no direct step is left.
  const isSettled =
    !reasonDirectly(exact, counted, numbered.spend) && open.every((spot) => !counted[spot]);
  if (isSettled && lacks !== 'counting') reasonByCounting(all, counted);
  const byCounting = open.flatMap((spot) =>
    isSettled && counted[spot] ? factAt(spot, !!counted[spot].holds) : [],
  );
  if (byCounting.length || lacks === 'supposing' || puzzle.verdict.level < 5) return byCounting;
  const fails = (spot: number, holds: boolean): boolean =>
    !!reasonDirectly(
      groups,
      Object.assign([...known], { [spot]: taken(spot, holds) }),
      numbered.spend,
    );
  return open.flatMap((spot) =>
    [true, false].flatMap((holds) => (fails(spot, holds) ? factAt(spot, !holds) : [])),
  );
}

/** One pupil's actions on one puzzle, to its end. */
export function* actionsOf(
  puzzle: SolvablePuzzle,
  random: Random,
  lacks?: Skill,
): Generator<Action, Progress> {
  let progress = NO_PROGRESS;
  const happens = (percent: number): boolean => random.below(100) < percent;
  const marks = (): Fact[] => factsOf(puzzle, progress.marks);
  function* take(action: Action): Generator<Action, void> {
    progress = applyAction(puzzle, progress, action);
    yield action;
  }
  function* mark(fact: Fact): Generator<Action, void> {
    const cell = cellAt(puzzle, fact);
    yield* take({ type: 'mark', cell, mark: 'no' });
    if (fact.holds) yield* take({ type: 'mark', cell, mark: 'yes' });
  }
  function* checkAndRubOut(): Generator<Action, void> {
    yield* take({ type: 'check' });
    for (const { cell, verdict } of checkMarks(puzzle, marks()))
      if (verdict !== 'proven') yield* take({ type: 'mark', cell });
  }
  const isFaulty = (): boolean =>
    checkMarks(puzzle, marks()).some(({ verdict }) => verdict !== 'proven');
  const kinds = Object.values(puzzle.caseFile.categories);

  for (let turn = 0; turn < MOST_TURNS && !progress.ending; turn++) {
    const ticked = marks().flatMap(({ card, holder, holds }) =>
      holds && holder === ENVELOPE ? card : [],
    );
    const named = kinds.map((kind) => kind.find((card) => ticked.includes(card)));
    const open = puzzle.cells.filter((_, cell) => !progress.marks[cell]);
    const facts = named.includes(undefined) ? nextFacts(puzzle, marks(), lacks) : [];
    const choice = random.below(100);
    if (!named.includes(undefined)) {
      yield* take({ type: 'answer', cards: named as string[] });
      if (!progress.ending) yield* checkAndRubOut();
    } else if (facts.length) {
      if (happens(HABITS.needlessHint)) yield* take({ type: 'hint' });
      const fact = random.pick(facts);
      // A slip is a wrong sign, or the right sign in a wrong square.
      const slip = happens(50)
        ? { ...fact, holds: !fact.holds }
        : { ...fact, ...random.pick(open) };
      yield* mark(happens(HABITS.slip) ? slip : fact);
    } else if (isFaulty()) yield* checkAndRubOut();
    else if (choice < HABITS.hint) {
      const before = marks().length;
      for (let press = 0; press < 3 && marks().length === before; press++)
        yield* take({ type: 'hint' });
    } else if (choice < HABITS.hint + HABITS.guessMark && open.length) {
      yield* mark({ ...random.pick(open), holds: happens(50) });
    } else if (choice < HABITS.hint + HABITS.guessMark + HABITS.guessAnswer) {
      const cards = kinds.map((kind, index) => named[index] ?? random.pick(kind));
      yield* take({ type: 'answer', cards });
    } else yield* take({ type: 'giveUp' });
  }
  if (!progress.ending) yield* take({ type: 'giveUp' });
  return progress;
}
