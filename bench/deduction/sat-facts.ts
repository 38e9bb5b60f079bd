import Logic from 'logic-solver';

const at = (card, holder) => `${card} with ${holder}`;

/**
 * A new solver, which holds no clause yet. Starting MiniSat is slow and is no part of solving, so
 * the caller does it off the clock.
 * @returns {object}
 */
export function startSolver() {
  return new Logic.Solver();
}

/**
 * Every certain fact, by MiniSat. One solver keeps what it learns between questions, each deal that
 * it finds strikes off every fact which that deal refutes, and each proved fact becomes a clause.
 * @param {object} solver
 * @param {object} caseFile
 * @returns {Map<string, boolean>} by "card with holder"
 */
export function factsBySat(solver, { categories, players, clues }) {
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
  for (const { type, player, card, cards: named = [card] } of clues) {
    const any = Logic.or(named.map((each) => at(each, player)));
    solver.require(type === 'lacks' ? Logic.not(any) : any);
  }

  const first = solver.solve();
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

/**
 * The same facts, read from a table of chances.
 * @param {Record<string, Record<string, number>>} chance
 * @returns {Map<string, boolean>}
 */
export function factsIn(chance) {
  const facts = new Map();
  for (const [card, holders] of Object.entries(chance)) {
    for (const [holder, share] of Object.entries(holders)) {
      if (share === 0 || share === 1) facts.set(at(card, holder), share === 1);
    }
  }
  return facts;
}
