import { createMatch, IllegalMoveError, isObject, Random } from '@deerstalker/core/engine';
import type { AnyMove, Game, Match, MatchRecord } from '@deerstalker/core/engine';
import { decode, encode, replay } from '@deerstalker/core/records';
import { viewersOf, type BotGames } from './bot-games.js';
import { assertSame, at, quote } from './failure.js';
import { eachMatch } from './moments.js';
import type { Check } from './options.js';

const json = JSON.stringify;
const ILLEGAL_MOVES_TRIED = 10;

/** All that a match gives out, as text. */
function allOf(match: Match): string {
  const record = match.record();
  const views = viewersOf(record.setup.players).map((viewer) => match.view(viewer));
  return json({ views, legalMoves: match.legalMoves(match.toMove), record });
}

function assertUnchanged(before: string, match: Match, fault: string): void {
  const after = allOf(match);
  if (after !== before) assertSame(JSON.parse(before), JSON.parse(after), 'match', fault);
}

function assertRefused(match: Match, seat: unknown, move: unknown, ...reasons: string[]): void {
  let result = 'played';
  try {
    match.play(seat as number, move as AnyMove);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    if (reasons.includes(error.reason)) return;
    result = `refused as ${error.reason}`;
  }
  const expected = reasons.join(' or ');
  throw new Error(`${quote(move)} by seat ${json(seat)} was ${result}, not refused as ${expected}`);
}

function checkRefusals(game: Game, records: MatchRecord[]): void {
  const played = records.flatMap(({ moves }) => moves);
  const everyMove = [...new Map(played.map((move) => [json(move), move]))];
  const random = Random.seeded('illegal');
  eachMatch(game, records, (match, { isSample, move, setup: { players } }) => {
    if (!isSample) return;
    const before = allOf(match);
    const seat = match.toMove;
    if (move) {
      for (const other of [...viewersOf(players), -1, players, `${seat}`, null]) {
        if (other !== seat) assertRefused(match, other, move, 'not-your-turn');
      }
      for (const junk of [undefined, null, move.type, [move], {}, { type: 'constructor' }])
        assertRefused(match, seat, junk, 'malformed');
      assertRefused(match, seat, { ...move, extra: 1 }, 'not-allowed');
      const legal = new Set(match.legalMoves(seat).map((each) => json(each)));
      const illegal = everyMove.filter(([text]) => !legal.has(text));
      for (const [, each] of random.shuffle(illegal).slice(0, ILLEGAL_MOVES_TRIED))
        assertRefused(match, seat, each, 'wrong-phase', 'not-allowed');
    } else {
      for (const any of viewersOf(players)) assertRefused(match, any, played[0], 'game-over');
    }
    assertUnchanged(before, match, 'A refused move changed the match');
  });
}

function withKeysReversed(record: MatchRecord): MatchRecord {
  return JSON.parse(json(record), (_, value) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
}

/** One replay of each record is compared with the match on the way, and at the end. */
function checkReplays(game: Game, records: MatchRecord[]): void {
  for (const record of records) {
    const seen = new Map<number, string>();
    eachMatch(game, [record], (match, { step, isSample, move }) => {
      if (isSample || !move) seen.set(step, allOf(match));
    });
    let step = 0;
    const compare = (match: Match): void => {
      const before = seen.get(step);
      if (before)
        at({ ...record, step }, () => assertUnchanged(before, match, 'The replay differs'));
      step++;
    };
    const whole = { ...record, step: record.moves.length };
    compare(at(whole, () => replay([game], withKeysReversed(record), compare)));
  }
}

function checkCodes(game: Game, records: MatchRecord[]): void {
  for (const whole of records) {
    for (const step of [0, 1, whole.moves.length >> 1, whole.moves.length]) {
      const record = { ...whole, moves: whole.moves.slice(0, step) };
      at({ ...record, step }, () => {
        const code = encode([game], record);
        if (encodeURIComponent(code) !== code) throw new Error(`${code} is not URL-safe`);
        assertSame(record, decode([game], code), 'record', 'The code gives another record');
      });
    }
  }
}

function overwrite(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    overwrite(value[key as never]);
    Object.assign(value, { [key]: 'overwritten' });
  }
}

function checkCopies(game: Game, records: MatchRecord[]): void {
  eachMatch(game, records, (match, { isSample, setup }) => {
    if (!isSample) return;
    const before = allOf(match);
    overwrite(viewersOf(setup.players).map((viewer) => match.view(viewer)));
    overwrite([match.legalMoves(match.toMove), match.outcome, match.record()]);
    assertUnchanged(before, match, 'The match gave out a part of its own state');
  });
  const record = records[0] as MatchRecord;
  at({ ...record, step: record.moves.length }, () => {
    const before = allOf(replay([game], record));
    const given = structuredClone(record);
    const match = replay([game], given);
    overwrite(given);
    assertUnchanged(before, match, 'The match kept a part of the record that it was given');
  });
}

function checkSubscriber(game: Game, records: MatchRecord[]): void {
  const { setup, moves } = records.reduce((one, other) =>
    other.moves.length > one.moves.length ? other : one,
  );
  at({ setup, moves, step: moves.length }, () => {
    const match = createMatch(game, setup);
    const heard: number[] = [];
    const unsubscribe = match.subscribe(() => heard.push(match.view('spectator').step));
    for (const move of moves.slice(0, -1)) match.play(match.toMove, move);
    assertRefused(match, match.toMove, {}, 'malformed');
    unsubscribe();
    match.play(match.toMove, moves.at(-1) as AnyMove);
    const steps = moves.slice(1).map((_, index) => index + 1);
    assertSame(steps, heard, 'steps', 'The views that a subscriber read do not count the moves');
  });
}

/** The checks of a game inside a match, a record and a code. */
export function matchChecks(game: Game, { records }: BotGames): Check[] {
  return Object.entries({
    'illegal, malformed and out-of-turn moves throw and change nothing': checkRefusals,
    'a record replays to the same views, through JSON and in any key order': checkReplays,
    'a code is URL-safe and gives back its record, from the deal to the end': checkCodes,
    'changing a view, a move, an outcome or a record cannot change the match': checkCopies,
    'a subscriber hears each move once it is played, until it unsubscribes': checkSubscriber,
  }).map(([name, check]) => ({ name, run: () => check(game, records()) }));
}
