import type { Skill } from '../skills/skills.js';
import { RECIPES, type Recipe } from './recipes.js';

/** Two kinds of three cards, and two players. */
const TINY = { dealt: 4, fewest: 4, kinds: 2, players: 2, mostClues: 6 };

export const DRILLS: Record<Skill, Recipe> = {
  'shown-card': { ...TINY, level: 1, mix: { has: 1 }, needs: ['shown-card'] },
  'last-of-kind': { ...TINY, dealt: 5, level: 1, mix: { has: 1 }, needs: ['last-of-kind'] },
  pass: { ...TINY, players: 3, level: 2, mix: { lacks: 1 }, needs: ['pass'] },
  'only-place': {
    ...TINY,
    dealt: 6,
    players: 3,
    level: 2,
    mix: { has: 2, lacks: 3 },
    needs: ['only-place', 'shown-card'],
  },
  'one-of-three': {
    ...TINY,
    // So that a question names three cards.
    kinds: 3,
    level: 3,
    mix: { has: 3, lacks: 3, hasOneOf: 4 },
    needs: ['one-of-three'],
  },
  'wrong-accusation': {
    ...TINY,
    level: 3,
    mix: { has: 3, lacks: 1, notSolution: 2 },
    needs: ['wrong-accusation'],
  },
  counting: { ...TINY, level: 4, mix: { has: 2, lacks: 3 }, needs: ['counting'] },
  supposing: {
    ...TINY,
    level: 5,
    mix: { has: 2, lacks: 1, hasOneOf: 4, notSolution: 3 },
    needs: ['supposing'],
  },
};

const [, SECOND, THIRD, FOURTH, FIFTH] = RECIPES as [Recipe, Recipe, Recipe, Recipe, Recipe];

/** Five puzzles, each as hard as the last or harder, in which every skill comes up at least twice. */
export const CHECK_UP: readonly Recipe[] = [
  { ...SECOND, needs: ['shown-card', 'last-of-kind', 'pass', 'only-place'] },
  {
    ...THIRD,
    mix: { has: 3, lacks: 8, hasOneOf: 5, notSolution: 3 },
    needs: ['last-of-kind', 'only-place', 'one-of-three', 'wrong-accusation'],
  },
  {
    ...FOURTH,
    mix: { has: 3, lacks: 5, hasOneOf: 3, notSolution: 2 },
    needs: ['one-of-three', 'wrong-accusation', 'counting'],
  },
  DRILLS.supposing,
  {
    ...FIFTH,
    dealt: 6,
    mix: { has: 3, lacks: 3, hasOneOf: 6, notSolution: 3 },
    needs: ['counting', 'supposing'],
  },
];
