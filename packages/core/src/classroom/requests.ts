// What a teacher's or a pupil's page may send. None of it holds a score.
import * as v from 'valibot';
import type { Action } from '../deduction/index.js';
import { request, token } from '../online/requests.js';
import { levelSchema, planSchema } from './plan.js';

export const CLASS_LIMITS = {
  pupils: 120,
  /** For each pupil. */
  puzzles: 100,
  /** In one request. */
  actions: 40,
  /** In bytes. A deck of one's own is the most of it. */
  request: 32_768,
  /** From the last change. */
  days: 60,
};

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const code = v.pipe(v.string(), v.maxLength(40));
/** One page of one device. It numbers its actions, so that those sent twice are done once. */
const writer = v.pipe(v.string(), v.regex(/^\w{1,32}$/));

const action: v.GenericSchema<Action> = v.variant('type', [
  request('mark', { cell: count, mark: v.optional(v.picklist(['no', 'yes', 'maybe'])) }),
  request('answer', { cards: v.pipe(v.array(v.string()), v.maxLength(20)) }),
  v.strictObject({ type: v.picklist(['clear', 'hint', 'check', 'peek', 'giveUp']) }),
]);

export const numberedAction = v.strictObject({
  /** Counts the writer's actions, from 1. */
  number: count,
  /** A place among the pupil's puzzles, or the round of a team case. */
  on: v.union([v.strictObject({ puzzle: count }), v.strictObject({ round: count })]),
  action,
});

export type NumberedAction = v.InferOutput<typeof numberedAction>;

const work = {
  deck: v.record(v.string(), v.array(v.string())),
  plan: planSchema,
  hasPictures: v.boolean(),
};

export type ClassWork = v.InferOutput<v.ObjectSchema<typeof work, undefined>>;

const listedPupil = v.strictObject({ name: v.string(), level: v.optional(levelSchema) });

export const newClassRequest = v.strictObject({
  protocol: count,
  ...work,
  /** Those who are expected. One who joins under such a name has its level. */
  listed: v.optional(v.pipe(v.array(listedPupil), v.maxLength(CLASS_LIMITS.pupils)), []),
});

/** A pupil brings a token of their own, so that a join can be sent again and add one pupil. */
export const joinRequest = v.strictObject({
  protocol: count,
  code,
  token,
  /** Not needed with a code to rejoin with. */
  name: v.optional(v.string()),
});

/** Answered at the first change after `since`, or after a while with none. */
const watch = { since: count };

const pupilRequest = v.variant('type', [
  request('watch', { ...watch, writer }),
  request('next', { index: count }),
  request('act', {
    writer,
    steps: v.pipe(v.array(numberedAction), v.maxLength(CLASS_LIMITS.actions)),
  }),
]);

const teacherRequest = v.variant('type', [
  request('watch', watch),
  request('pause', { isOn: v.boolean() }),
  request('lock', { isOn: v.boolean() }),
  request('setWork', work),
  request('setDrills', {}),
  request('setLevel', { pupil: count, level: v.optional(levelSchema) }),
  request('rename', { pupil: count, name: v.string() }),
  request('remove', { pupil: count }),
  request('rejoinCode', { pupil: count }),
  request('teams', { level: levelSchema }),
  request('tables', { game: v.string() }),
  request('endGroups', {}),
  request('delete', {}),
]);

export type PupilRequest = v.InferOutput<typeof pupilRequest>;
export type TeacherRequest = v.InferOutput<typeof teacherRequest>;

export const pupilMessage = v.strictObject({ protocol: count, code, token, request: pupilRequest });
export const teacherMessage = v.strictObject({
  protocol: count,
  code,
  token,
  request: teacherRequest,
});
