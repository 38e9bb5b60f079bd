import { SetupError } from '../../engine/errors.js';
import type { Rule } from '../proof/step.js';

/** The kinds of inference that are taught, the easiest first. Codes store their places in this list. */
export const SKILLS = Object.freeze([
  'shown-card',
  'last-of-kind',
  'pass',
  'only-place',
  'one-of-three',
  'wrong-accusation',
  'counting',
  'supposing',
] as const);

export type Skill = (typeof SKILLS)[number];

const SKILL_OF_RULE: Record<Rule, Skill> = {
  faceUp: 'shown-card',
  seen: 'shown-card',
  oneHolder: 'shown-card',
  lastOfCategory: 'last-of-kind',
  oneOfCategory: 'last-of-kind',
  passed: 'pass',
  onlyPlace: 'only-place',
  onlyCardLeft: 'one-of-three',
  wrongAccusation: 'wrong-accusation',
  fullHand: 'counting',
  restOfHand: 'counting',
  counting: 'counting',
  supposed: 'supposing',
  tooFew: 'supposing',
  tooMany: 'supposing',
  suppose: 'supposing',
};

/** The first level whose puzzles may need each skill. */
export const SKILL_LEVELS: Record<Skill, number> = {
  'shown-card': 1,
  'last-of-kind': 1,
  pass: 2,
  'only-place': 2,
  'one-of-three': 3,
  'wrong-accusation': 3,
  counting: 4,
  supposing: 5,
};

export const skillOf = (rule: Rule): Skill => SKILL_OF_RULE[rule];

export function readSkill(skill: unknown): Skill {
  if (SKILLS.includes(skill as Skill)) return skill as Skill;
  throw new SetupError('skill', `one of ${SKILLS.join(', ')}`, skill);
}
