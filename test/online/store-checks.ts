import { pino } from 'pino';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDatabase } from '../../packages/server/src/store/database.js';
import { TableStore } from '../../packages/server/src/store/table-store.js';

const DAY = 86_400_000;

/** What must hold on each kind of database. */
export function checkStore(urlOf: () => string) {
  const log = pino({ level: 'silent' });
  let db, store;
  beforeAll(async () => {
    db = await openDatabase(urlOf(), log);
    store = new TableStore(db, log);
  });
  afterAll(() => db.destroy());

  async function claimed(code, room) {
    await store.create(code, {});
    expect(await store.claim(await store.find(code), room)).toBe(true);
    return { code, room };
  }

  test('a code is given out once', async () => {
    expect([await store.create('1', {}), await store.create('1', {})]).toEqual([true, false]);
  });

  test('the database refuses a second move at the same step', async () => {
    const [one, other] = [await claimed('2', 'a'), await claimed('3', 'b')];
    await store.addMove(one, 1, 0, 'first');
    const together = [store.addMove(one, 1, 0, 'second'), store.addMove(other, 1, 0, 'own')];
    expect(await Promise.all(together)).toEqual([false, true]);
    expect(await store.movesOf('2', 1)).toEqual(['first']);
  });

  test('of two rooms that claim a table one wins, and the room before can write no more', async () => {
    const old = await claimed('4', 'old');
    const seen = await store.find('4');
    const won = await Promise.all(['c', 'd'].map((room) => store.claim(seen, room)));
    expect(won.toSorted()).toEqual([false, true]);
    expect(await store.addMove(old, 1, 0, 'late')).toBe(false);
    expect(await store.update(old, 0, { state: {}, round: 1, isInPlay: true })).toBe(false);
    expect(await store.movesOf('4', 1)).toEqual([]);
  });

  test('a table expires with its moves after 7 idle days, or 30 in a game', async () => {
    const cases = [
      [6, false],
      [8, false],
      [29, true],
      [31, true],
    ];
    for (const [days, isInPlay] of cases) {
      const claim = await claimed(`idle ${days}`, `room ${days}`);
      await store.update(claim, 0, { state: {}, round: 1, isInPlay });
      await store.addMove(claim, 1, 0, 'move');
      await db
        .updateTable('tables')
        .set({ active_at: Date.now() - days * DAY })
        .where('code', '=', claim.code)
        .execute();
    }
    expect(await store.deleteExpired()).toBe(2);
    const left = await Promise.all(cases.map(([days]) => store.movesOf(`idle ${days}`, 1)));
    expect(left).toEqual([['move'], [], ['move'], []]);
  });

  test('a database that a newer server has migrated is left alone', async () => {
    await db.insertInto('kysely_migration').values({ name: '999', timestamp: '9999' }).execute();
    await expect(openDatabase(urlOf(), log)).rejects.toThrow(/newer/);
    await db.deleteFrom('kysely_migration').where('name', '=', '999').execute();
  });
}
