import { is } from 'valibot';
import { beforeAll, describe, expect, test } from 'vitest';
import { createMatch, formatCode, games, IllegalMoveError } from '../../packages/core/src/index.js';
import { parseCode, replayMatch } from '../../packages/core/src/index.js';
import { Random, levelsOf } from '../../packages/core/src/engine/index.js';
import { findLeak } from './find-leak.js';
import { playThrough, viewersOf } from './playthrough.js';
import { positionsOf, samplesOf } from './positions.js';

const files = import.meta.glob('./games/*.ts', { eager: true, import: 'default' });
const json = JSON.stringify;

function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    scribbleOn(value[key]);
    value[key] = 'scribble';
  }
}

function refusalOf(match, seat, move) {
  try {
    match.play(seat, move);
  } catch (error) {
    return error instanceof IllegalMoveError ? error.reason : error;
  }
  return 'played';
}

describe.each(games)('$id', (game) => {
  const secrets = files[`./games/${game.id}.ts`];
  const { min, max } = game.players;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);

  test(`has its file, test/conformance/games/${game.id}.ts`, () => {
    expect(secrets).toBeDefined();
  });

  describe.each(counts)('for %i', (players) => {
    const viewers = viewersOf(players);
    const levels = levelsOf(game);
    const allSeen = (match) => json(viewers.map((viewer) => match.view(viewer)));
    const allOf = (match) =>
      allSeen(match) + json([match.legalMoves(match.toMove), match.record()]);
    let records;

    beforeAll(() => {
      // Random bots alone end a game early, so the levels also play each other.
      const tables = [...levels.map((level) => [level]), levels, levels.toReversed()];
      records = [{}, ...(secrets?.variants?.(players) ?? [])].flatMap((options, variant) =>
        (variant ? [levels] : tables).map((table, index) =>
          playThrough(
            game,
            { players, seed: `secret-${players}-${variant}-${index}`, ...options },
            table,
          ),
        ),
      );
    });

    test('every game ends, with seats for winners and a final state for a reason', () => {
      for (const record of records) {
        const { outcome, toMove, phase } = replayMatch(record);
        expect(toMove).toBeNull();
        expect(outcome.reason).toBe(phase);
        expect(game.machine.getStateNodeById(`${game.machine.id}.${phase}`).type).toBe('final');
        expect(viewers.slice(0, -1)).toEqual(expect.arrayContaining(outcome.winners));
      }
    });

    test('the same seeds give the same game', () => {
      const again = () => playThrough(game, { players, seed: 'again' }, levels);
      expect(again()).toEqual(again());
    });

    test('the seat to move always has a move, and no other seat has', () => {
      for (const { match, move } of positionsOf(game, records)) {
        const able = viewers.filter((seat) => match.legalMoves(seat).length);
        expect(able).toEqual(move ? [match.toMove] : []);
        expect(match.outcome === null).toBe(Boolean(move));
      }
    });

    test('no legal move is listed twice, and the statechart takes each', () => {
      for (const { match, position } of samplesOf(game, records)) {
        const legal = match.legalMoves(match.toMove);
        expect(new Set(legal.map((move) => json(move))).size).toBe(legal.length);
        const value = position.phase.split('.').reduceRight((child, key) => ({ [key]: child }));
        const snapshot = game.machine.resolveState({ value, context: position.state });
        expect(legal.filter((move) => !snapshot.can(move))).toEqual([]);
      }
    });

    test('every legal move has the shape of its type', () => {
      for (const { match } of samplesOf(game, records)) {
        const legal = match.legalMoves(match.toMove);
        expect(legal.filter((move) => !is(game.rules.moveShapes[move.type], move))).toEqual([]);
      }
    });

    test('illegal, malformed and out-of-turn moves throw and change nothing', () => {
      const everyMove = [
        ...new Map(
          records.flatMap(({ moves }) => moves).map((move) => [json(move), move]),
        ).values(),
      ];
      const random = Random.seeded('illegal');
      for (const { match, move } of samplesOf(game, records)) {
        const before = allOf(match);
        const seat = match.toMove;
        if (move) {
          for (const other of [...viewers, -1, players, `${seat}`, null]) {
            if (other !== seat) expect(refusalOf(match, other, move)).toBe('not-your-turn');
          }
          for (const junk of [undefined, null, move.type, [move], {}, { type: 'constructor' }]) {
            expect(refusalOf(match, seat, junk)).toBe('malformed');
          }
          expect(refusalOf(match, seat, { ...move, extra: 1 })).toBe('not-allowed');
          const legal = new Set(match.legalMoves(seat).map((each) => json(each)));
          const illegal = everyMove.filter((each) => !legal.has(json(each)));
          for (const each of random.shuffle(illegal).slice(0, 10)) {
            expect(refusalOf(match, seat, each)).toMatch(/^(wrong-phase|not-allowed)$/);
          }
        } else {
          for (const any of viewers) expect(refusalOf(match, any, everyMove[0])).toBe('game-over');
        }
        expect(allOf(match)).toBe(before);
      }
    });

    test('no card or piece is made or lost', () => {
      const box = json(secrets.box(players).toSorted());
      for (const { position } of positionsOf(game, records)) {
        expect(json(secrets.pieces(position.state).toSorted())).toBe(box);
      }
    });

    test('a record replays to the same views, through JSON and in any key order', () => {
      const reversed = (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
      for (const { match } of samplesOf(game, records)) {
        expect(allOf(replayMatch(JSON.parse(json(match.record()), reversed)))).toBe(allOf(match));
      }
    });

    test('a code is URL-safe and gives back its record, from the deal to the end', () => {
      for (const whole of records) {
        for (const length of [0, 1, whole.moves.length >> 1, whole.moves.length]) {
          const record = { ...whole, moves: whole.moves.slice(0, length) };
          const code = formatCode(record);
          expect(encodeURIComponent(code)).toBe(code);
          expect(parseCode(code)).toEqual(record);
        }
      }
    });

    test('changing what a viewer cannot know changes neither its view, its log nor its moves', () => {
      expect(findLeak(game, secrets, records)).toBeUndefined();
    });

    test('views and moves are plain JSON, and never hold the seed', () => {
      for (const { match, setup } of samplesOf(game, records)) {
        const given = [match.view(0), match.view('spectator'), match.legalMoves(match.toMove)];
        expect(JSON.parse(json(given))).toStrictEqual(given);
        expect(allSeen(match) + json(given)).not.toContain(setup.seed);
      }
    });

    test('changing a view, a move, an outcome or a record cannot change the match', () => {
      for (const { match } of samplesOf(game, records)) {
        const before = allOf(match);
        scribbleOn(viewers.map((viewer) => match.view(viewer)));
        scribbleOn([match.legalMoves(match.toMove), match.outcome, match.record()]);
        expect(allOf(match)).toBe(before);
      }
      const given = structuredClone(records[0]);
      const match = replayMatch(given);
      scribbleOn(given);
      expect(allOf(match)).toBe(allOf(replayMatch(records[0])));
    });

    test('a subscriber hears each move once it is played, until it unsubscribes', () => {
      const { setup, moves } = records.toSorted((a, b) => b.moves.length - a.moves.length)[0];
      const match = createMatch(game, setup);
      const heard = [];
      const unsubscribe = match.subscribe(() => heard.push(match.view('spectator').step));
      for (const move of moves.slice(0, -1)) match.play(match.toMove, move);
      refusalOf(match, match.toMove, {});
      unsubscribe();
      match.play(match.toMove, moves.at(-1));
      expect(heard).toEqual(moves.slice(1).map((_, index) => index + 1));
    });
  });
});
