import { CLASS_LIMITS, ClassError, CODE_LENGTHS } from '@deerstalker/core/classroom';
import { distinctName, isSameName, readClassCode } from '@deerstalker/core/classroom';
import { readName } from '../tables/seating.js';
import { hashToken } from '../tables/secrets.js';
import type { Class, Edit } from './class-state.js';
import { existing, type Classes } from './classes.js';

/** Where a pupil has got in. With no `id`, the class is there and a name is wanted. */
interface Admission {
  code: string;
  id?: number;
}

function checkOpen({ state }: Class): void {
  if (state.settings.isLocked) throw new ClassError('locked', 'The teacher has locked this class.');
}

async function addPupil(
  found: Class,
  holder: string,
  typed: string,
): Promise<{ id: number; edit: Edit }> {
  const pupils = await found.rows.pupils();
  const known = pupils.find((pupil) => pupil.holder === holder);
  if (known) return { id: known.id, edit: {} };
  checkOpen(found);
  if (pupils.length >= CLASS_LIMITS.pupils)
    throw new ClassError('class-full', `A class has at most ${CLASS_LIMITS.pupils} pupils.`);
  const now = Date.now();
  const name = distinctName(
    typed,
    pupils.map((pupil) => pupil.state.name),
  );
  const { level } = found.state.settings.listed.find((each) => isSameName(each.name, name)) ?? {};
  const state = {
    name,
    own: { level },
    puzzles: [],
    from: 0,
    applied: [],
    seenAt: now,
    advancedAt: now,
  };
  // No revision comes twice, so a removed pupil's id is never another's.
  const id = found.revision;
  return { id, edit: { pupils: [{ id, holder, rejoin: null, state }] } };
}

/** The new token takes the place of the old. The code then works only for that token, so it can be sent again. */
async function rejoin(
  { store, changes }: Classes,
  typed: string,
  holder: string,
): Promise<Admission> {
  const hash = hashToken(typed);
  const refusal = new ClassError('no-class', 'This code has been used, or has expired.');
  const { code, id } = (await store.findRejoiner(hash)) ?? {};
  if (!code || !id) throw refusal;
  await store.change(code, async (found) => {
    const { rows } = existing(found);
    const [pupil, owner] = [await rows.pupilWith('id', id), await rows.pupilWith('holder', holder)];
    if (owner?.id === id) return {};
    const { rejoinUntil = 0, ...state } = pupil?.state ?? {};
    if (owner || pupil?.rejoin !== hash || rejoinUntil < Date.now()) throw refusal;
    return { pupils: [{ ...pupil, holder, state: state as typeof pupil.state }] };
  });
  changes.publish({ code, pupil: id });
  return { code, id };
}

export async function joinClass(
  classes: Classes,
  typed: string,
  holder: string,
  typedName: string | undefined,
): Promise<Admission> {
  const { store, changes } = classes;
  const code = readClassCode(typed) ?? '';
  if (code.length === CODE_LENGTHS.rejoin) return rejoin(classes, code, holder);
  const found = existing(await store.find(code));
  if (typedName === undefined) {
    checkOpen(found);
    return { code };
  }
  const name = readName(typedName);
  let id: number | undefined;
  await store.change(code, async (locked) => {
    const added = await addPupil(existing(locked), holder, name);
    id = added.id;
    return added.edit;
  });
  changes.publish({ code, pupil: id });
  return { code, id };
}
