import { CLASS_LIMITS, countOf, planFor } from '@deerstalker/core/classroom';
import type { ClassView, PupilView, PupilWork } from '@deerstalker/core/classroom';
import { parseProgress } from '@deerstalker/core/deduction';
import type { StoredTeam } from '../store/class-rows.js';
import { CLASS_LIFETIME } from '../store/class-store.js';
import type { Class, Pupil, TeamState } from './class-state.js';
import { puzzleOf } from './puzzles.js';

export function workOf({ state: { settings } }: Class, { id, state }: Pupil): PupilWork {
  const { name, puzzles, from, own } = state;
  const planned = Math.min(countOf(planFor(settings.plan, own)), CLASS_LIMITS.puzzles - from);
  return { id, name, puzzles, from, planned };
}

/** The number of a pupil's team or table, from 1, or 0. */
export function groupOf({ state }: Class, { id }: Pupil): number {
  return (state.settings.split?.groups.findIndex(({ pupils }) => pupils.includes(id)) ?? -1) + 1;
}

export async function teamOf(
  found: Class,
  pupil: Pupil,
): Promise<StoredTeam<TeamState> | undefined> {
  const number = groupOf(found, pupil);
  return found.state.settings.split?.kind === 'teams' && number
    ? found.rows.team(number)
    : undefined;
}

async function groupView(
  found: Class,
  pupil: Pupil,
  team: TeamState | undefined,
): Promise<PupilView['group']> {
  const [{ split }, number] = [found.state.settings, groupOf(found, pupil)];
  if (split?.kind === 'tables') {
    const { table } = split.groups[number - 1] ?? {};
    return table ? { kind: 'table', number, game: split.game, table } : undefined;
  }
  const ids = split?.groups[number - 1]?.pupils;
  if (!split || !ids || !team) return undefined;
  const mates = (await found.rows.pupils()).filter(({ id }) => ids.includes(id));
  const { code, progress, shares } = team;
  return {
    ...{ kind: 'team', round: split.round, number, progress },
    members: mates.map(({ state }) => state.name),
    share: shares[ids.indexOf(pupil.id)] as string,
    ...(parseProgress(progress).ending && { solution: puzzleOf(code).verdict.solution }),
  };
}

/** The one place where a class is narrowed to what a pupil may know. */
export async function pupilView(
  found: Class,
  pupil: Pupil,
  team: StoredTeam<TeamState> | undefined,
): Promise<PupilView> {
  const { isPaused, hasPictures } = found.state.settings;
  return {
    ...workOf(found, pupil),
    revision: Math.max(found.stateRevision, pupil.revision, team?.revision ?? 0),
    isPaused,
    hasPictures,
    applied: Object.fromEntries(pupil.state.applied),
    group: await groupView(found, pupil, team?.state),
  };
}

/** What has changed since a revision. One from the future means that a backup has been restored. */
export async function classView(found: Class, asked: number): Promise<ClassView> {
  const { revision, stateRevision, activeAt, state, rows } = found;
  const since = asked < stateRevision || asked > revision ? 0 : asked;
  const pupils = since === revision ? [] : await rows.pupils(since);
  const teams = state.settings.split?.kind === 'teams' ? await rows.teams(since) : [];
  return {
    revision,
    now: Date.now(),
    expiresAt: activeAt + CLASS_LIFETIME,
    ...(!since && { settings: state.settings }),
    pupils: pupils.map((pupil) => {
      const { own, seenAt, advancedAt } = pupil.state;
      return { ...workOf(found, pupil), own, seenAt, advancedAt };
    }),
    teams: teams.map(({ id, state: { code, progress, answersWithout } }) => ({
      number: id,
      code,
      progress,
      answersWithout,
    })),
  };
}
