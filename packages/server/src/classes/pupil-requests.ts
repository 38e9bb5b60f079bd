import { ClassError, dealNext, planFor, SEEN_INTERVAL, workOf } from '@deerstalker/core/classroom';
import type { PupilRequest, PupilView } from '@deerstalker/core/classroom';
import { digestOf, formatProgress, NO_PROGRESS } from '@deerstalker/core/deduction';
import { changed, type Class, type Pupil } from './class-state.js';
import { existing, type Asker, type Classes } from './classes.js';
import { applySteps } from './marking.js';
import { inSlices, keepPuzzle } from './puzzles.js';
import { groupOf, pupilView, teamOf, workOf as setWorkOf } from './views.js';

type Request<Type> = Extract<PupilRequest, { type: Type }>;

/** A request can name no pupil: its token alone says whose work it reaches. */
async function admit(stored: Class | undefined, holder: string): Promise<[Class, Pupil]> {
  const found = existing(stored);
  const pupil = await found.rows.pupilWith('holder', holder);
  if (pupil) return [found, pupil];
  throw new ClassError('not-member', 'This token is not that of a pupil in this class.');
}

async function readView({ store }: Classes, { code, holder }: Asker): Promise<PupilView> {
  const [found, pupil] = await admit(await store.find(code), holder);
  return pupilView(found, pupil, await teamOf(found, pupil));
}

async function watch(
  classes: Classes,
  asker: Asker,
  request: Request<'watch'>,
): Promise<PupilView> {
  const { store, changes } = classes;
  const { code, holder } = asker;
  const [found, pupil] = await admit(await store.find(code), holder);
  if (Date.now() - pupil.state.seenAt > SEEN_INTERVAL) {
    // A pupil can go on reading while the disk is full.
    await store
      .change(code, async (locked) => {
        const [, latest] = await admit(locked, holder);
        return { pupils: [changed(latest, { seenAt: Date.now() })] };
      })
      .then(
        () => changes.publish({ code, pupil: pupil.id }),
        () => undefined,
      );
  }
  const group = groupOf(found, pupil);
  return changes.watch({
    ...asker,
    async read() {
      const view = await readView(classes, asker);
      return { view, isNew: view.revision !== request.since };
    },
    concerns: (change) =>
      change.writer !== request.writer &&
      (change.team === group || (change.pupil ?? pupil.id) === pupil.id),
  });
}

async function act(
  { store, changes }: Classes,
  asker: Asker,
  request: Request<'act'>,
): Promise<PupilView> {
  const { code, holder } = asker;
  const { writer, steps } = request;
  let view!: PupilView;
  let changedTeam: number | undefined;
  await store.change(code, async (locked) => {
    const [found, before] = await admit(locked, holder);
    const { revision, state } = found;
    const { split } = state.settings;
    const stored = await teamOf(found, before);
    const inRound =
      stored && split?.kind === 'teams' ? { ...stored, round: split.round } : undefined;
    const after = applySteps(before.state, inRound, writer, steps);
    const pupil = { ...before, state: after.pupil, revision };
    const team = stored && after.team && { id: stored.id, state: after.team, revision };
    changedTeam = team?.id;
    view = await pupilView(found, pupil, team ?? stored);
    return { pupils: [pupil], teams: team ? [team] : [] };
  });
  changes.publish({ code, pupil: view.id, team: changedTeam, writer });
  return view;
}

/** What decides a pupil's next puzzle. If it changes while one is dealt, that one is dropped. */
function basisOf({ state: { settings } }: Class, { state }: Pupil): string {
  return JSON.stringify([
    settings.plan,
    settings.deck,
    state.own,
    state.from,
    state.puzzles.length,
  ]);
}

async function next(
  classes: Classes,
  asker: Asker,
  { index }: Request<'next'>,
): Promise<PupilView> {
  const { store, changes } = classes;
  const { code, holder } = asker;
  const [found, pupil] = await admit(await store.find(code), holder);
  const { puzzles, from, planned } = setWorkOf(found, pupil);
  if (index !== puzzles.length) return readView(classes, asker);
  const done = workOf({ puzzles: puzzles.slice(from) });
  if (done.length >= planned || done.some(({ ending }) => !ending))
    throw new ClassError(
      'done',
      'There is no next puzzle until this one is finished, or more are set.',
    );
  const { seed, settings } = found.state;
  const plan = planFor(settings.plan, pupil.state.own);
  const puzzle = await inSlices(dealNext(settings.deck, plan, `${seed} ${pupil.id} ${from}`, done));
  const progress = formatProgress({ ...NO_PROGRESS, puzzle: digestOf(keepPuzzle(puzzle).code) });
  await store.change(code, async (locked) => {
    const latest = await admit(locked, holder);
    if (basisOf(...latest) !== basisOf(found, pupil)) return {};
    const dealt = [...latest[1].state.puzzles, { code: puzzle.code, progress }];
    const now = Date.now();
    return { pupils: [changed(latest[1], { puzzles: dealt, advancedAt: now, seenAt: now })] };
  });
  changes.publish({ code, pupil: pupil.id });
  return readView(classes, asker);
}

/** Every answer is the pupil's view, once what they asked for is stored. */
export function answerPupil(
  classes: Classes,
  asker: Asker,
  request: PupilRequest,
): Promise<PupilView> {
  switch (request.type) {
    case 'watch':
      return watch(classes, asker, request);
    case 'act':
      return act(classes, asker, request);
    case 'next':
      return next(classes, asker, request);
  }
}
