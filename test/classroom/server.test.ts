import { readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { joinClass, makeClass, postClass } from '../../bench/classroom/class-client.js';
import { Lesson } from '../../bench/classroom/lesson-load.js';
import {
  assessNotes,
  parseProgress,
  parsePuzzleCode,
  scoreOf,
} from '../../packages/core/src/deduction/index.js';
import { CATEGORIES } from '../../packages/core/src/games/clue/index.js';
import { ServerProcess } from '../../scripts/server-process.js';
import golden from '../golden/database-2.json';
import { join, until, useServer } from '../online/tables.js';

const server = useServer();
const PLAN = { kind: 'level', level: 2, count: 2 };
const refusal = (asking) =>
  asking.then(
    () => 'none',
    ({ reason }) => reason,
  );
const look = (member) =>
  member.ask({ type: 'watch', since: 0, ...(member.id && { writer: 'look' }) });
const puzzleOf = ({ code }) => assessNotes(parsePuzzleCode(code));
const act = (pupil, on, actions, first = 1, writer = 'w') =>
  pupil.ask({
    type: 'act',
    writer,
    steps: actions.map((action, index) => ({ number: first + index, on, action })),
  });

async function classOf(...names) {
  const teacher = await makeClass(server.url, PLAN);
  const pupils = [];
  for (const name of names) pupils.push(await joinClass(server.url, teacher.code, name));
  return [teacher, ...pupils];
}

test('the server deals and marks, and does an action that is sent twice once', async () => {
  const [teacher, ada, ben] = await classOf('Ada', 'Ben');
  const [[first], [other]] = await Promise.all(
    [ada, ben].map(async (each) => (await each.ask({ type: 'next', index: 0 })).puzzles),
  );
  expect(first.code).not.toBe(other.code);
  expect(await refusal(ada.ask({ type: 'next', index: 1 }))).toBe('done');
  await act(ada, { puzzle: 0 }, [{ type: 'hint' }]);
  await act(ada, { puzzle: 0 }, [
    { type: 'hint' },
    { type: 'answer', cards: puzzleOf(first).verdict.solution },
  ]);
  const progress = parseProgress((await look(teacher)).pupils[0].puzzles[0].progress);
  expect([progress.hints, progress.ending, scoreOf(progress)]).toEqual([1, 'guessed', 49]);
  expect((await ada.ask({ type: 'next', index: 1 })).puzzles).toHaveLength(2);
  expect((await ada.ask({ type: 'next', index: 1 })).puzzles).toHaveLength(2);
});

test('it takes no score, and a pupil reaches nobody else and nothing of the teacher', async () => {
  const [teacher, ada, ben] = await classOf('Ada', 'Ben');
  const [, stranger] = await classOf('Eve');
  const { puzzles } = await ben.ask({ type: 'next', index: 0 });
  await ada.ask({ type: 'next', index: 0 });
  const asked = (path, token, request) =>
    refusal(postClass(server.url, path, { code: teacher.code, token, request }));
  expect(await refusal(act(ada, { puzzle: 0 }, [{ type: 'giveUp', score: 100 }]))).toBe(
    'malformed',
  );
  expect(await refusal(act(ada, { puzzle: 0 }, [{ type: 'mark', cell: 999, mark: 'no' }]))).toBe(
    'malformed',
  );
  expect(await refusal(act(ada, { puzzle: 1 }, [{ type: 'hint' }]))).toBe('malformed');
  expect(await asked('/pupil', ada.token, { type: 'next', index: 0, pupil: ben.id })).toBe(
    'malformed',
  );
  expect(await asked('/teacher', ada.token, { type: 'watch', since: 0 })).toBe('not-member');
  expect(await asked('/teacher', ada.token, { type: 'delete' })).toBe('not-member');
  expect(await asked('/pupil', stranger.token, { type: 'next', index: 0 })).toBe('not-member');
  const seen = JSON.stringify(await look(ada));
  for (const secret of ['Ben', puzzles[0].code]) expect(seen).not.toContain(secret);
  const stored =
    readFileSync(server.databaseFile, 'latin1') +
    readFileSync(`${server.databaseFile}-wal`, 'latin1');
  expect(stored).toContain('Ada');
  for (const { token } of [teacher, ada]) expect(stored + server.log).not.toContain(token);
  expect(server.log.join()).not.toContain('Ada');
});

test('a watch is answered by the next change, with only what has changed', async () => {
  const [teacher, ada, ben] = await classOf('Ada', 'Ben');
  const watching = teacher.ask({ type: 'watch', since: (await look(teacher)).revision });
  const waiting = ada.ask({ type: 'watch', since: (await look(ada)).revision, writer: 'w' });
  await ben.ask({ type: 'next', index: 0 });
  expect((await watching).pupils.map(({ name }) => name)).toEqual(['Ben']);
  await teacher.ask({ type: 'pause', isOn: true });
  expect((await waiting).isPaused).toBe(true);
});

test('namesakes are told apart, and the teacher renames, removes, locks and lets a pupil back in', async () => {
  const [teacher, sam, other, ben] = await classOf('Sam', ' sam\u202e', 'Ben');
  const names = async () => (await look(teacher)).pupils.map(({ name }) => name);
  expect(await names()).toEqual(['Sam', 'sam 2', 'Ben']);
  await teacher.ask({ type: 'rename', pupil: other.id, name: 'Sam B' });
  await teacher.ask({ type: 'remove', pupil: ben.id });
  await teacher.ask({ type: 'lock', isOn: true });
  expect(await names()).toEqual(['Sam', 'Sam B']);
  expect(await refusal(look(ben))).toBe('not-member');
  expect(await refusal(joinClass(server.url, teacher.code, 'Ben'))).toBe('locked');
  const { puzzles } = await sam.ask({ type: 'next', index: 0 });
  const { rejoinCode } = await teacher.ask({ type: 'rejoinCode', pupil: sam.id });
  expect(await look(await joinClass(server.url, rejoinCode))).toMatchObject({
    name: 'Sam',
    puzzles,
  });
  expect(await refusal(look(sam))).toBe('not-member');
  expect(await refusal(joinClass(server.url, rejoinCode))).toBe('no-class');
});

test('whoever joins under a listed name has its level, and no pupil is sent the list', async () => {
  const listed = [{ name: 'Ada', level: 4 }, { name: 'Ben' }];
  const { code } = await postClass(server.url, '', {
    deck: CATEGORIES,
    plan: PLAN,
    hasPictures: false,
    listed,
  });
  const view = await (await joinClass(server.url, code, 'ADA')).ask({ type: 'next', index: 0 });
  expect(puzzleOf(view.puzzles[0]).verdict.level).toBe(4);
  expect(JSON.stringify([view, await joinClass(server.url, code)])).not.toContain('Ben');
});

test('a level of their own, and drills on their weakest skill, are dealt to that pupil alone', async () => {
  const [teacher, ada, ben] = await classOf('Ada', 'Ben');
  await teacher.ask({ type: 'setLevel', pupil: ada.id, level: 4 });
  const dealt = async (pupil, index) =>
    puzzleOf((await pupil.ask({ type: 'next', index })).puzzles[index]);
  expect([(await dealt(ada, 0)).verdict.level, (await dealt(ben, 0)).verdict.level]).toEqual([
    4, 2,
  ]);
  await act(ada, { puzzle: 0 }, Array(3).fill({ type: 'hint' }));
  await teacher.ask({ type: 'setDrills' });
  expect((await look(teacher)).pupils).toMatchObject([
    { from: 1, planned: 3, own: { skill: expect.any(String) } },
    { from: 0, own: {} },
  ]);
  expect((await dealt(ada, 1)).cells.length).toBeLessThan(40);
});

test('a team shares a grid, and each member has only their own clues until it is solved', async () => {
  const [teacher, ...pupils] = await classOf('Ada', 'Ben');
  expect(await refusal(teacher.ask({ type: 'teams', level: 3 }))).toBe('too-few');
  pupils.push(await joinClass(server.url, teacher.code, 'Cy'));
  await teacher.ask({ type: 'teams', level: 3 });
  const whole = puzzleOf((await look(teacher)).teams[0]);
  const groups = (await Promise.all(pupils.map(look))).map(({ group }) => group);
  const hands = groups.map(({ share }) => parsePuzzleCode(share).entries);
  expect(
    hands
      .flat()
      .map((each) => JSON.stringify(each))
      .sort(),
  ).toEqual(whole.notes.entries.map((each) => JSON.stringify(each)).sort());
  expect(JSON.stringify(groups)).not.toMatch(new RegExp(`solution|${whole.code}`));
  const on = { round: groups[0].round };
  expect(await refusal(act(pupils[0], on, [{ type: 'hint' }]))).toBe('malformed');
  await act(pupils[0], on, [{ type: 'mark', cell: 2, mark: 'yes' }]);
  expect(parseProgress((await look(pupils[1])).group.progress).marks[2]).toBe('yes');
  await act(pupils[1], on, [{ type: 'answer', cards: whole.verdict.solution }]);
  expect((await look(pupils[2])).group.solution).toEqual(whole.verdict.solution);
});

test.each(['clue', 'baker-street', 'dead-end', 'moriarty'])(
  'five pupils are split into tables of %s, which go with the class',
  async (game) => {
    const [teacher, ...pupils] = await classOf('A', 'B', 'C', 'D', 'E');
    await teacher.ask({ type: 'tables', game });
    const seats = [];
    for (const pupil of pupils) {
      const { group } = await look(pupil);
      const session = await join(server.url, group.table, { token: pupil.token });
      await until(() => session.current.view);
      seats.push(`${group.number}.${session.current.seat}`);
      session.close();
    }
    expect(seats.sort()).toEqual(['1.0', '1.1', '1.2', '2.0', '2.1']);
    const { table } = (await look(pupils[0])).group;
    await teacher.ask({ type: 'delete' });
    expect(await refusal(look(pupils[0]))).toBe('no-class');
    expect(await refusal(join(server.url, table))).toBe('no-table');
  },
);

test.each([
  ['a deck too small for the level', { deck: { a: ['1', '2'], b: ['3', '4'] } }, 'bad-setup'],
  ['a deck with a card twice', { deck: { a: ['1', '2'], b: ['1', '4'] } }, 'bad-setup'],
  ['a damaged puzzle', { plan: { kind: 'written', code: 'DP123' } }, 'bad-setup'],
  ['too many puzzles', { plan: { ...PLAN, count: 21 } }, 'malformed'],
  ['too large a request', { deck: { a: ['x'.repeat(40_000)] } }, 'too-large'],
])('%s is refused', async (_, fields, reason) => {
  const body = { deck: CATEGORIES, plan: PLAN, hasPictures: false, ...fields };
  expect(await refusal(postClass(server.url, '', body))).toBe(reason);
});

test('no action is lost or doubled through kill -9', async () => {
  const own = await new ServerProcess().start();
  onTestFinished(() => own.remove());
  const lesson = await Lesson.begin(own.url, 6, 15);
  for (let kill = 0; kill < 2; kill++) {
    const wanted = lesson.actions + 100;
    await until(() => lesson.actions > wanted);
    await own.stop('SIGKILL');
    await own.start();
  }
  expect(await lesson.end()).toBe(0);
});

test('a database with classes opens whole, and a class expires after 60 days', async () => {
  const own = new ServerProcess();
  onTestFinished(() => own.remove());
  const db = new Sqlite(own.databaseFile);
  db.exec(readFileSync(new URL('../golden/database-2.sql', import.meta.url), 'utf8'));
  async function after(days) {
    db.exec(`update classes set active_at = ${Date.now() - days * 86_400_000}`);
    await own.start();
    const body = { code: golden.code, token: golden.token, request: { type: 'watch', since: 0 } };
    return postClass(own.url, '/teacher', body).finally(() => own.stop());
  }
  expect(await after(59)).toMatchObject(golden.view);
  expect(await refusal(after(61))).toBe('no-class');
  expect(db.prepare('select * from pupils').all()).toEqual([]);
});
