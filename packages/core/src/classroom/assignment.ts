import * as v from 'valibot';
import { digestOf, SKILLS } from '../deduction/index.js';
import { RecordError } from '../engine/index.js';
import { unwrap, wrap } from '../records/code.js';
import { formatNumbers } from '../records/digits.js';
import { listNumbers, readerOf, textNumbers } from '../records/number-reader.js';
import type { NumberReader } from '../records/number-reader.js';
import { checkFormat } from '../records/replay.js';
import { levelSchema, planSchema, type OwnPlan, type Plan } from './plan.js';

export interface ListedPupil extends OwnPlan {
  name: string;
}

/** All that a class's one link holds. */
export interface Assignment {
  title: string;
  seed: string;
  /** As the `deck` attribute has it. */
  deck: string;
  plan: Plan;
  hasPictures: boolean;
  /** A pupil's number is their place here, from 1. */
  pupils: ListedPupil[];
}

/** A pupil who types a name draws a number from these, which tells them from a namesake. */
export const DRAWN_NUMBERS = { least: 1000, most: 9999 };

export const ASSIGNMENT_PREFIX = 'DA';
const FORMAT = 1;
const KINDS = ['level', 'rising', 'practice', 'drills', 'check-up', 'written'] as const;
/** A pupil's own plan is one number: 0, a level, or this plus a skill's place. */
const FIRST_SKILL = 10;
const IDS = 400_000;

function planNumbers(plan: Plan): number[] {
  const kind = KINDS.indexOf(plan.kind);
  if (plan.kind === 'check-up') return [kind];
  if (plan.kind === 'written') return [kind, ...textNumbers(plan.code)];
  return [kind, plan.kind === 'drills' ? SKILLS.indexOf(plan.skill) : plan.level, plan.count];
}

function readPlan({ next, text }: NumberReader): unknown {
  const kind = KINDS[next()];
  if (kind === 'check-up') return { kind };
  if (kind === 'written') return { kind, code: text() };
  const topic = kind === 'drills' ? { skill: SKILLS[next()] } : { level: next() };
  return { kind, ...topic, count: next() };
}

function readPupil({ next, text }: NumberReader): ListedPupil {
  const [name, own] = [text(), next()];
  const skill = SKILLS[own - FIRST_SKILL];
  return { name, ...(skill ? { skill } : v.is(levelSchema, own) && { level: own }) };
}

/** The format, the title, the seed, the deck, the plan, the pictures and the pupils. */
export function formatAssignment(assignment: Assignment): string {
  const { title, seed, deck, plan, hasPictures, pupils } = assignment;
  const numbers = [
    FORMAT,
    ...[title, seed, deck].flatMap(textNumbers),
    ...planNumbers(plan),
    Number(hasPictures),
    ...listNumbers(pupils, ({ name, level = 0, skill }) => [
      ...textNumbers(name),
      skill ? FIRST_SKILL + SKILLS.indexOf(skill) : level,
    ]),
  ];
  return wrap(formatNumbers(numbers), ASSIGNMENT_PREFIX);
}

/** Throws a `RecordError` that names the fault. */
export function parseAssignment(code: string): Assignment {
  const [format, ...numbers] = unwrap(code, ASSIGNMENT_PREFIX);
  checkFormat(format);
  const reader = readerOf(numbers);
  const [title, seed, deck, plan] = [reader.text(), reader.text(), reader.text(), readPlan(reader)];
  if (!v.is(planSchema, plan)) throw new RecordError('damaged', 'it sets no puzzles');
  const hasPictures = !!reader.next();
  return { title, seed, deck, plan, hasPictures, pupils: reader.list(() => readPupil(reader)) };
}

/** What its result codes know an assignment by, from its code. It is never 0. */
export const assignmentId = (code: string): number => (digestOf(code) % IDS) + 1;
