import { ClassError, CODE_LENGTHS, distinctName, weakestSkill } from '@deerstalker/core/classroom';
import { isSameName, workOf, type OwnPlan, type TeacherRequest } from '@deerstalker/core/classroom';
import { resultOf } from '@deerstalker/core/deduction';
import { TableError } from '@deerstalker/core/online';
import { readName } from '../tables/seating.js';
import { drawCode, hashToken } from '../tables/secrets.js';
import { changed, withSettings, type Class, type Edit, type Pupil } from './class-state.js';
import { checkWork, existing, type Asker, type Classes } from './classes.js';
import { makeTables, makeTeams } from './splitting.js';
import { classView } from './views.js';

/** In milliseconds. */
const REJOIN_TIME = 24 * 60 * 60 * 1000;

type Decide = (locked: Class) => Edit | Promise<Edit>;
type EditRequest = Exclude<TeacherRequest, { type: 'watch' | 'delete' | 'rejoinCode' }>;

function admit(stored: Class | undefined, holder: string): Class {
  const found = existing(stored);
  if (found.state.teacher === holder) return found;
  throw new ClassError('not-member', 'This token is not that of the teacher of this class.');
}

async function pupilIn({ rows }: Class, id: number): Promise<Pupil> {
  const pupil = await rows.pupilWith('id', id);
  if (pupil) return pupil;
  throw new TableError('not-now', 'This pupil is no longer in the class.');
}

/** Starts a pupil on new work. What they have done stays in their record. */
function setAfresh(pupil: Pupil, own: OwnPlan): Pupil {
  return changed(pupil, { own, from: pupil.state.puzzles.length });
}

/** Someone who is in the middle of a puzzle keeps it, and has the new level from the next. */
function withLevel(pupil: Pupil, level: number | undefined): Pupil {
  const { own, puzzles, from } = pupil.state;
  const isInPuzzle = workOf({ puzzles: puzzles.slice(from) }).some(({ ending }) => !ending);
  return isInPuzzle && !own.skill
    ? changed(pupil, { own: { level } })
    : setAfresh(pupil, { level });
}

function withDrills(pupil: Pupil): Pupil[] {
  const skill = weakestSkill(resultOf(workOf(pupil.state)));
  return skill ? [setAfresh(pupil, { ...pupil.state.own, skill })] : [];
}

async function renamed(locked: Class, id: number, typed: string): Promise<Edit> {
  const others = (await locked.rows.pupils()).filter((each) => each.id !== id);
  const name = distinctName(
    readName(typed),
    others.map(({ state }) => state.name),
  );
  const pupil = await pupilIn(locked, id);
  const { level } = locked.state.settings.listed.find((each) => isSameName(each.name, name)) ?? {};
  return { pupils: [changed(pupil, { name, own: { level, ...pupil.state.own } })] };
}

/** Their name goes from the teacher's list too. */
async function removed(locked: Class, id: number): Promise<Edit> {
  const { name } = (await pupilIn(locked, id)).state;
  const listed = locked.state.settings.listed.filter((each) => !isSameName(each.name, name));
  return { state: withSettings(locked, { listed }), removedPupil: id };
}

/** Does the slow part of a request, before the class is locked. */
async function prepare(classes: Classes, found: Class, request: EditRequest): Promise<Decide> {
  switch (request.type) {
    case 'pause':
      return async (locked) => ({
        state: withSettings(locked, { isPaused: request.isOn }),
        // The time of a pause does not count towards being stuck.
        pupils: (await locked.rows.pupils()).map((each) =>
          changed(each, { advancedAt: Date.now() }),
        ),
      });
    case 'lock':
      return (locked) => ({ state: withSettings(locked, { isLocked: request.isOn }) });
    case 'setWork': {
      const work = await checkWork(request);
      return async (locked) => ({
        state: withSettings(locked, work),
        pupils: (await locked.rows.pupils()).map((each) =>
          setAfresh(each, { level: each.state.own.level }),
        ),
      });
    }
    case 'setDrills':
      return async ({ rows }) => ({ pupils: (await rows.pupils()).flatMap(withDrills) });
    case 'setLevel':
      return async (locked) => ({
        pupils: [withLevel(await pupilIn(locked, request.pupil), request.level)],
      });
    case 'rename':
      return (locked) => renamed(locked, request.pupil, request.name);
    case 'remove':
      return (locked) => removed(locked, request.pupil);
    case 'teams':
      return makeTeams(found, request.level);
    case 'tables':
      return makeTables(classes, found, request.game);
    case 'endGroups':
      return async (locked) => ({
        state: withSettings(locked, { split: undefined }),
        dropsTeams: true,
        pupils: (await locked.rows.pupils()).map((each) =>
          changed(each, { advancedAt: Date.now() }),
        ),
      });
  }
}

export async function answerTeacher(
  classes: Classes,
  asker: Asker,
  request: TeacherRequest,
): Promise<object> {
  const { store, changes, directory, log } = classes;
  const { code, holder } = asker;
  const read = async (): Promise<Class> => admit(await store.find(code), holder);
  const edit = async (decide: Decide): Promise<void> => {
    await store.change(code, async (locked) => decide(admit(locked, holder)));
    changes.publish({ code });
  };
  if (request.type === 'watch') {
    return changes.watch({
      ...asker,
      async read() {
        const view = await classView(await read(), request.since);
        return { view, isNew: view.revision !== request.since };
      },
      concerns: () => true,
    });
  }
  const found = await read();
  if (request.type === 'delete') {
    await directory.delete(found.state.tables);
    await store.delete(code);
    changes.publish({ code });
    log.info('class deleted');
    return {};
  }
  if (request.type === 'rejoinCode') {
    const rejoinCode = drawCode(CODE_LENGTHS.rejoin);
    await edit(async (locked) => {
      const pupil = changed(await pupilIn(locked, request.pupil), {
        rejoinUntil: Date.now() + REJOIN_TIME,
      });
      return { pupils: [{ ...pupil, rejoin: hashToken(rejoinCode) }] };
    });
    return { rejoinCode };
  }
  await edit(await prepare(classes, found, request));
  return {};
}
