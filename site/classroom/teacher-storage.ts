// The classes and assignments that a teacher has made in this browser.
import { assignmentId } from '@deerstalker/core/classroom';
import * as v from 'valibot';
import { keep, listKept, readKept } from './kept.js';

const made = { title: v.string(), madeAt: v.number() };
const CLASS = v.object({ ...made, token: v.string() });
const ASSIGNMENT = v.object({ ...made, code: v.string() });

export type KeptClass = v.InferOutput<typeof CLASS>;
export type KeptAssignment = v.InferOutput<typeof ASSIGNMENT>;

const newestFirst = <Item extends { madeAt: number }>(items: [string, Item][]): [string, Item][] =>
  items.sort(([, one], [, other]) => other.madeAt - one.madeAt);

export const keptClasses = (): [string, KeptClass][] => newestFirst(listKept('taught/', CLASS));
export const keptClass = (code: string): KeptClass | undefined => readKept(`taught/${code}`, CLASS);
export const forgetClass = (code: string): boolean => keep(`taught/${code}`);

/** The title stays here, and is not sent to the server. */
export function keepClass(code: string, token: string, title = ''): boolean {
  return keep(`taught/${code}`, { title, madeAt: Date.now(), ...keptClass(code), token });
}

export const keptAssignments = (): [string, KeptAssignment][] =>
  newestFirst(listKept('set/', ASSIGNMENT));
export const forgetAssignment = (id: string): boolean => keep(`set/${id}`);

export function keepAssignment(code: string, title: string): void {
  keep(`set/${assignmentId(code)}`, { title, madeAt: Date.now(), code });
}
