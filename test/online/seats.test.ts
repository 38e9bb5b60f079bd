import { describe, expect, test } from 'vitest';
import { join, until, useServer } from './tables.js';
import { Wire } from './wire.js';

const server = useServer();
const lobby = { seats: ['person', 'person', 'person'], autoStart: false };
const kinds = ({ frame }) =>
  frame.roster.seats.map(({ kind, name, level }) => name ?? level ?? kind);
const wrong = { type: 'accuse', suspect: 'plum', weapon: 'rope', room: 'hall' };

/** Everyone accuses, which ends any game of Clue. */
async function finish(wires) {
  const mover = () => wires.find(({ frame }) => frame.moves.length);
  const isOver = () => wires.every(({ frame }) => frame.record);
  while ((await until(() => isOver() || mover())) !== true) await mover().move(wrong);
}

describe('the lobby', () => {
  test('the host adds, fills and drops seats, and starts with bots in the open ones', async () => {
    const options = { suspects: ['plum', 'green', 'white'] };
    const [ada, ben] = (await Wire.table(server.url, { ...lobby, options })).wires;
    expect(await ben.ask({ type: 'start', round: 0, level: 'casual' })).toMatchObject({
      reason: 'not-host',
    });
    await ada.ask({ type: 'dropSeat', seat: 2 });
    expect(await ada.ask({ type: 'dropSeat', seat: 1 })).toMatchObject({ reason: 'bad-setup' });
    for (const request of [
      { type: 'addSeat' },
      { type: 'addSeat' },
      { type: 'setSeat', seat: 3, kind: 'expert' },
      { type: 'setHints', hints: false },
      { type: 'start', round: 0, level: 'casual' },
    ])
      expect(await ada.ask(request)).toBeUndefined();
    await until(() => ben.frame.view);
    expect(kinds(ben)).toEqual(['Ada', 'Ben', 'casual', 'expert']);
    expect(ben.frame.roster.hints).toBe(false);
  });

  test('someone who is removed is told, and their token opens nothing', async () => {
    const { code, wires } = await Wire.table(server.url, lobby);
    const [ada, ben] = wires;
    await ada.ask({ type: 'setSeat', seat: 1, kind: 'person' });
    await until(() => ben.closeCode);
    expect(ben.farewell.reason).toBe('removed');
    expect(kinds(ada)).toEqual(['Ada', 'open', 'open']);
    await expect(join(server.url, code, { token: ben.token })).rejects.toMatchObject({
      reason: 'removed',
    });
  });

  test('a host who leaves hands the table to the next person', async () => {
    const [ada, ben] = (await Wire.table(server.url, lobby)).wires;
    await ada.ask({ type: 'leave' });
    await until(() => ben.frame.isHost);
    expect(kinds(ben)).toEqual(['open', 'Ben', 'open']);
  });

  test('a join that is sent twice takes one seat', async () => {
    const { code, wires } = await Wire.table(server.url, lobby);
    const again = await Wire.open(server.url, code);
    await again.ask({ type: 'join', token: wires[1].token, isNew: true, name: 'Ben' });
    expect([again.frame.seat, kinds(again)]).toEqual([1, ['Ada', 'Ben', 'open']]);
  });
});

describe('a game', () => {
  test('a bot stands in for someone who is away, until they come back', async () => {
    const { code, wires } = await Wire.table(server.url);
    const [ada, ben] = wires;
    const standIn = { type: 'standIn', seat: 0, level: 'casual' };
    expect(await ben.ask(standIn)).toMatchObject({ reason: 'not-now' });
    ada.close();
    await until(() => ben.frame.roster.seats[0].isAway);
    const spectator = await Wire.join(server.url, code);
    expect(await spectator.ask(standIn)).toMatchObject({ reason: 'not-now' });
    await ben.ask(standIn);
    await until(() => ben.frame.view.step > 0);
    const back = await Wire.join(server.url, code, { token: ada.token });
    expect(back.frame.view.hand).toEqual(ada.frame.view.hand);
    expect(back.frame.roster.seats[0]).toMatchObject({
      name: 'Ada',
      isAway: false,
      hasStandIn: false,
    });
  });

  test('a seat that has been dealt cards is never opened to another person', async () => {
    const [ada] = (await Wire.table(server.url)).wires;
    for (const request of [
      { type: 'setSeat', seat: 1, kind: 'person' },
      { type: 'dropSeat', seat: 1 },
      { type: 'reopen' },
    ])
      expect(await ada.ask(request)).toMatchObject({ reason: 'not-now' });
  });

  test('a sixth device closes the oldest', async () => {
    const { code, wires } = await Wire.table(server.url);
    for (let more = 0; more < 5; more++)
      await Wire.join(server.url, code, { token: wires[1].token });
    await until(() => wires[1].closeCode);
    expect(wires[1].farewell.reason).toBe('replaced');
  });

  test('pointing reaches everyone, carries no text, and is refused where the rules forbid talk', async () => {
    const [ada, ben] = (await Wire.table(server.url, { game: 'moriarty' })).wires;
    await ben.ask({ type: 'point', target: 'informant4' });
    await until(() =>
      ada.messages.some(({ point }) => point?.seat === 1 && point.target === 'informant4'),
    );
    expect(await ben.ask({ type: 'point', target: 'meet me later' })).toMatchObject({
      reason: 'malformed',
    });
    const [holmes] = (await Wire.table(server.url, { game: 'baker-street' })).wires;
    expect(await holmes.ask({ type: 'point', target: '1,1' })).toMatchObject({ reason: 'not-now' });
  });

  test('a rematch keeps the table, once all who are there have asked', async () => {
    const { wires } = await Wire.table(server.url);
    const [ada, ben] = wires;
    await ada.ask({ type: 'notes', round: 1, notes: 'old' });
    await finish(wires);
    const { seed } = ada.frame.record.setup;
    await ben.ask({ type: 'rematch', round: 1 });
    expect(ben.frame.roster.status).toBe('over');
    await ada.ask({ type: 'rematch', round: 1 });
    await until(() => ben.frame.roster.round === 2);
    expect(ada.frame).toMatchObject({ seat: 0, notes: '', record: null, view: { step: 0 } });
    await finish(wires);
    expect(ada.frame.record.setup.seed).not.toBe(seed);
    await ada.ask({ type: 'reopen' });
    expect([ada.frame.view, kinds(ada)]).toEqual([null, ['Ada', 'Ben']]);
  });
});
