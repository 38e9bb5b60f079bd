// Splits those who are there into teams for a case, or into tables for a game.
import { ClassError, groupSizes, isHere, makeTeamCase } from '@deerstalker/core/classroom';
import { TEAM_SIZES, teamSizes } from '@deerstalker/core/classroom';
import { formatProgress, NO_PROGRESS } from '@deerstalker/core/deduction';
import { Random } from '@deerstalker/core/engine';
import { PROTOCOL } from '@deerstalker/core/online';
import { deal } from '../tables/seating.js';
import { drawSecret } from '../tables/secrets.js';
import { gameOf } from '../tables/known-games.js';
import { newTable, type TableState } from '../tables/table-state.js';
import { withSettings, type Class, type Edit, type Pupil } from './class-state.js';
import type { Classes } from './classes.js';
import { inSlices } from './puzzles.js';

const TABLE_SIZE = 4;
const TABLES_REMEMBERED = 400;

async function drawGroups(
  { rows }: Class,
  sizesOf: (count: number) => number[],
  fewest: number,
): Promise<Pupil[][]> {
  const here = (await rows.pupils()).filter(({ state }) => isHere(state, Date.now()));
  if (here.length < fewest)
    throw new ClassError(
      'too-few',
      `This needs ${fewest} pupils with the class open; there are ${here.length}.`,
    );
  const shuffled = Random.seeded(drawSecret()).shuffle(here);
  return sizesOf(here.length).map((size) => shuffled.splice(0, size));
}

const idsOf = (group: readonly Pupil[]): number[] => group.map(({ id }) => id);

/** Deals the cases, and gives the edit that sets them. */
export async function makeTeams(found: Class, level: number): Promise<(locked: Class) => Edit> {
  const groups = await drawGroups(found, teamSizes, TEAM_SIZES.least);
  const teams: Edit['teams'] = [];
  for (const { length: size } of groups) {
    const made = makeTeamCase(found.state.settings.deck, { seed: drawSecret(), level, size });
    const { puzzle, shares, answersWithout } = await inSlices(made);
    const state = {
      code: puzzle.code,
      progress: formatProgress(NO_PROGRESS),
      shares,
      answersWithout,
    };
    teams.push({ id: teams.length + 1, state });
  }
  return (locked) => {
    const round = locked.revision;
    const split = {
      kind: 'teams',
      round,
      groups: groups.map((group) => ({ pupils: idsOf(group) })),
    } as const;
    return { state: withSettings(locked, { split }), dropsTeams: true, teams };
  };
}

/** A pupil's token for the class holds their seat. Bots fill a table that is too small to play. */
function tableFor(game: string, group: readonly Pupil[]): TableState {
  const bots = Array.from(
    { length: Math.max(0, gameOf({ game }).players.min - group.length) },
    () => ({
      level: 'casual' as const,
    }),
  );
  const seats = [...group.map(({ holder, state }) => ({ holder, name: state.name })), ...bots];
  const settings = {
    protocol: PROTOCOL,
    options: {},
    hints: true,
    pace: 'quick',
    autoStart: true,
  } as const;
  const empty = newTable(
    { ...settings, game, seats: seats.map(() => 'person') },
    group[0]?.holder as string,
  );
  return deal({ ...empty, seats });
}

/** Makes the tables, and gives the edit that sends the pupils to them. */
export async function makeTables(
  { directory }: Classes,
  found: Class,
  game: string,
): Promise<(locked: Class) => Edit> {
  const most = Math.min(TABLE_SIZE, gameOf({ game }).players.max);
  const groups: { pupils: number[]; table: string }[] = [];
  for (const group of await drawGroups(found, (count) => groupSizes(count, most), 1))
    groups.push({ pupils: idsOf(group), table: await directory.add(tableFor(game, group)) });
  return (locked) => {
    const tables = [...locked.state.tables, ...groups.map(({ table }) => table)];
    const state = withSettings(locked, { split: { kind: 'tables', game, groups } });
    return { state: { ...state, tables: tables.slice(-TABLES_REMEMBERED) }, dropsTeams: true };
  };
}
