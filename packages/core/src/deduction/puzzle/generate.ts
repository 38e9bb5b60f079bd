import type { Work } from '../../engine/work.js';
import { Random } from '../../engine/random.js';
import { readSeed, readWhole } from '../../engine/setup.js';
import { CaseError, ENVELOPE, type CaseFile, type Clue } from '../model/case-file.js';
import type { Categories } from '../deck/columns.js';
import { findDeal, type Deal } from '../model/find-deal.js';
import { numberCase, type Clause } from '../model/numbered-case.js';
import { readSkill, skillOf } from '../skills/skills.js';
import { dealWithOtherEnvelope } from './assess.js';
import { DRILLS } from './drills.js';
import { HARDEST, isSolved, isSolvedWithout, levelOf, reasonUpTo } from './levels.js';
import { dealOut, drawClues, drawTable, RECIPES, type Recipe, type Table } from './recipes.js';
import { solvePuzzle, withOneSupposition } from './solve.js';

export interface Puzzle {
  caseFile: CaseFile;
  /** The envelope's cards, in the order of the categories. */
  solution: string[];
}

/** With `skill` it asks for a drill, and `level` is not read. */
export interface PuzzleRequest {
  seed?: unknown;
  level?: unknown;
  skill?: unknown;
  /** In place of the level's or the drill's own. */
  recipe?: Recipe;
}

const MOST_TRIES = { level: 3000, drill: 1000 };
const CLUES_DRAWN = 44;
/** As many as fit on a worksheet beside the grid. */
const MOST_CLUES = 14;
/** Among fewer cards than this, one that is shown may make every pass needless. */
const FEWEST_TO_MIX = 9;
/** From this level on, clues are dropped without checking the level: a minimal set often has it. */
const FIRST_UNGUIDED_LEVEL = 4;

/** Of these clues, a minimal set that makes a puzzle of the level, if one turns up. */
function* minimiseClues(table: Table, clues: Clue[], level: number): Work<Clue[] | undefined> {
  const numbered = numberCase({ ...table, clues });
  const deal = findDeal(numbered, numbered.clauses) as Deal;
  const isGuided = level < FIRST_UNGUIDED_LEVEL;
  function* solves(clauses: readonly Clause[]): Work<boolean> {
    if (yield* dealWithOtherEnvelope(numbered, clauses, deal)) return false;
    return !isGuided || isSolved(numbered, yield* reasonUpTo(numbered, clauses, level));
  }
  let kept = numbered.clauses;
  const without = (clause: Clause): Clause[] => kept.filter((each) => each !== clause);
  if (!(yield* solves(kept))) return undefined;
  for (const clause of numbered.clauses) if (yield* solves(without(clause))) kept = without(clause);

  if (kept.length > MOST_CLUES) return undefined;
  // With no card shown, the cards that are asked for would be the answer and nothing else.
  if (numbered.cards.length >= FEWEST_TO_MIX && !kept.some(({ holds }) => holds)) return undefined;
  for (const clause of isGuided ? kept : [])
    if (!(yield* dealWithOtherEnvelope(numbered, without(clause), deal))) return undefined;
  const minimal = { ...numbered, clauses: kept };
  const fit =
    (yield* levelOf(minimal)) === level &&
    (level < HARDEST || (yield* withOneSupposition(minimal, deal)));
  return fit ? kept.map(({ clue }) => clues[clue] as Clue) : undefined;
}

/** A recipe that needs skills is solved in direct steps, or with one supposition, so that each is short. */
function* meetsRecipe(
  caseFile: CaseFile,
  { level, needs, mostClues = MOST_CLUES }: Recipe,
): Work<boolean> {
  if (!needs) return true;
  if (caseFile.clues.length > mostClues) return false;
  const numbered = numberCase(caseFile);
  const { steps } = yield* solvePuzzle(numbered, Object.keys(caseFile.categories));
  const used = steps.map(({ rule }) => skillOf(rule));
  return (
    steps.every(({ rule }) => rule !== 'counting') &&
    needs.every((skill) => used.includes(skill) && !isSolvedWithout(numbered, level, skill))
  );
}

function recipeOf({ level, skill, recipe }: PuzzleRequest): Recipe {
  if (recipe) return recipe;
  if (skill !== undefined) return DRILLS[readSkill(skill)];
  return RECIPES[readWhole('level', level ?? 1, 1, HARDEST) - 1] as Recipe;
}

/** Puts a player's passes together, so that they read as the answer to one question. */
function groupPasses(clues: readonly Clue[], { categories }: Table): Clue[] {
  const deck = Object.values(categories).flat();
  const runs = new Map<unknown, Clue[]>();
  for (const clue of clues) {
    const run = clue.type === 'lacks' ? clue.player : clue;
    runs.set(run, [...(runs.get(run) ?? []), clue]);
  }
  const place = (clue: Clue): number => ('card' in clue ? deck.indexOf(clue.card) : 0);
  return [...runs.values()].flatMap((run) => run.sort((a, b) => place(a) - place(b)));
}

export function* makePuzzle(deck: Categories, asked: PuzzleRequest): Work<Puzzle> {
  const recipe = recipeOf(asked);
  const { level, needs } = recipe;
  const random = Random.seeded(`${needs ?? level} ${readSeed(asked.seed)}`);
  const table = drawTable(deck, recipe, random);
  for (let tries = 0; tries < MOST_TRIES[needs ? 'drill' : 'level']; tries++) {
    const holders = dealOut(table, random);
    const clues = yield* minimiseClues(
      table,
      drawClues(table, holders, recipe, CLUES_DRAWN, random),
      level,
    );
    const caseFile = clues && { ...table, clues: groupPasses(random.shuffle(clues), table) };
    if (caseFile && (yield* meetsRecipe(caseFile, recipe))) {
      const cards = Object.values(table.categories).flat();
      return { caseFile, solution: cards.filter((card) => holders.get(card) === ENVELOPE) };
    }
    yield;
  }
  throw new CaseError('too-hard', `This deck gave no such puzzle of level ${level}`);
}
