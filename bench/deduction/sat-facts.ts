import Logic, { type Solver } from 'logic-solver';
import type { Position } from './positions.js';

const at = (card: string, holder: string): string => `${card} with ${holder}`;

/**
 * A new solver, which holds no clause yet. Starting MiniSat is slow and is no part of solving, so
 * the caller does it off the clock.
 */
export function startSolver(): Solver {
  return new Logic.Solver();
}

/**
 * Every certain fact, by MiniSat. One solver keeps what it learns between questions, each deal that
 * it finds strikes off every fact which that deal refutes, and each proved fact becomes a clause.
 * @returns by "card with holder"
 */
export function factsBySat(
  solver: Solver,
  { categories, players, clues }: Position,
): Map<string, boolean> {
  const cards = Object.values(categories).flat();
  const holders = ['envelope', ...players.map(({ name }) => name)];
  for (const card of cards) solver.require(Logic.exactlyOne(holders.map((each) => at(card, each))));
  for (const kind of Object.values(categories)) {
    solver.require(Logic.exactlyOne(kind.map((card) => at(card, 'envelope'))));
  }
  for (const { name, cards: size } of players) {
    const held = Logic.sum(cards.map((card) => at(card, name)));
    solver.require(Logic.equalBits(held, Logic.constantBits(size)));
  }
  for (const clue of clues) {
    const named = 'card' in clue ? [clue.card] : clue.cards;
    const any = Logic.or(named.map((each) => at(each, clue.player)));
    solver.require(clue.type === 'lacks' ? Logic.not(any) : any);
  }

  const first = solver.solve();
  if (!first) throw new Error('MiniSat finds no deal that fits the clues.');
  const cells = cards.flatMap((card) => holders.map((holder) => at(card, holder)));
  const facts = new Map(cells.map((cell) => [cell, first.evaluate(cell)]));
  for (const [cell, holds] of facts) {
    const fact = holds ? cell : Logic.not(cell);
    const other = solver.solveAssuming(Logic.not(fact));
    if (!other) solver.require(fact);
    else for (const [each, was] of facts) if (other.evaluate(each) !== was) facts.delete(each);
  }
  return facts;
}

/** The same facts, read from a table of chances. */
export function factsIn(chance: Record<string, Record<string, number>>): Map<string, boolean> {
  const facts = new Map<string, boolean>();
  for (const [card, holders] of Object.entries(chance)) {
    for (const [holder, share] of Object.entries(holders)) {
      if (share === 0 || share === 1) facts.set(at(card, holder), share === 1);
    }
  }
  return facts;
}
