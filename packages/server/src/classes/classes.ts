import { checkPlan, ClassError, CODE_LENGTHS, type ClassWork } from '@deerstalker/core/classroom';
import type { ListedPupil } from '@deerstalker/core/classroom';
import { checkDeck } from '@deerstalker/core/deduction';
import { TableError } from '@deerstalker/core/online';
import type { Logger } from 'pino';
import type { ClassStore } from '../store/class-store.js';
import type { Directory } from '../tables/directory.js';
import { readName } from '../tables/seating.js';
import { drawCode, drawSecret, hashToken } from '../tables/secrets.js';
import type { Changes } from './changes.js';
import type { Class, ClassState, PupilState, TeamState } from './class-state.js';
import { inSlices } from './puzzles.js';

/** What every request about a class needs. */
export interface Classes {
  store: ClassStore<ClassState, PupilState, TeamState>;
  changes: Changes;
  directory: Directory;
  log: Logger;
}

export interface Asker {
  code: string;
  /** The hash of their token. */
  holder: string;
  onClose(listener: () => void): void;
}

/** In characters of its code. It bounds the time that marking takes. */
const LONGEST_WRITTEN = 1500;

export function existing(found: Class | undefined): Class {
  if (found) return found;
  throw new ClassError('no-class', 'No class has this code. It may have expired, or been deleted.');
}

/** The work with its deck tidied. Rejects unless every puzzle that it may ask for can be dealt. */
export function checkWork({ deck, plan, hasPictures }: ClassWork): Promise<ClassWork> {
  function* check(): Generator<void, ClassWork> {
    if (plan.kind === 'written' && plan.code.length > LONGEST_WRITTEN)
      throw new TableError(
        'too-large',
        `A puzzle's code has at most ${LONGEST_WRITTEN} characters.`,
      );
    const checked = checkDeck(deck) as ClassWork['deck'];
    yield* checkPlan(checked, plan);
    return { deck: checked, plan, hasPictures };
  }
  return inSlices(check());
}

export async function createClass(
  { store, log }: Classes,
  work: ClassWork,
  pupils: readonly ListedPupil[],
): Promise<{ code: string; token: string }> {
  const token = drawSecret();
  const listed = pupils.map((pupil) => ({ ...pupil, name: readName(pupil.name) }));
  const settings = { ...(await checkWork(work)), listed, isPaused: false, isLocked: false };
  const state = { teacher: hashToken(token), seed: drawSecret(), settings, tables: [] };
  let code = drawCode(CODE_LENGTHS.class);
  while (!(await store.create(code, state))) code = drawCode(CODE_LENGTHS.class);
  log.info({ plan: work.plan.kind }, 'class made');
  return { code, token };
}
