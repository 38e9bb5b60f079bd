import { createMatch, IllegalMoveError, isObject, Random } from '@deerstalker/core/engine';
import type { AnyMove, Game, Match, MatchRecord } from '@deerstalker/core/engine';
import { legalMovesOf, sharedViewOf } from '@deerstalker/core/inspection';
import { decode, encode, replay } from '@deerstalker/core/records';
import { viewersOf, type BotGames } from './bot-games.js';
import { assertSame } from './compare.js';
import { at, quote } from './failure.js';
import { eachMatch, momentsOf, type Moment } from './moments.js';
import type { Check } from './options.js';

const json = JSON.stringify;
const ILLEGAL_MOVES_TRIED = 10;

/** Throws unless the match gives all that the rules give at that moment of the shared replay. */
function assertAt(game: Game, match: Match, moment: Moment, fault: string): void {
  const { position, record: whole, step } = moment;
  const { players } = whole.setup;
  for (const seat of viewersOf(players)) {
    const view = sharedViewOf(game, position, { seat, players, step });
    assertSame(view, match.view(seat), `view(${json(seat)})`, fault);
  }
  assertSame(legalMovesOf(game, position), match.legalMoves(match.toMove), 'legalMoves', fault);
  const record = { ...whole, moves: whole.moves.slice(0, step) };
  assertSame(record, match.record(), 'record', fault);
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
  eachMatch(game, records, (match, moment) => {
    if (!moment.isSample) return;
    const { move } = moment;
    const { players } = moment.setup;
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
    assertAt(game, match, moment, 'A refused move changed the match');
  });
}

function withKeysReversed(record: MatchRecord): MatchRecord {
  return JSON.parse(json(record), (_, value) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
}

function checkReplays(game: Game, records: MatchRecord[]): void {
  for (const record of records) {
    const moments = momentsOf(game, record);
    let step = 0;
    const compare = (match: Match): void => {
      const moment = moments[step++] as Moment;
      if (moment.isSample || !moment.move)
        at(moment, () => assertAt(game, match, moment, 'The replay differs'));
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
    (value as Record<string, unknown>)[key] = 'overwritten';
  }
}

function checkCopies(game: Game, records: MatchRecord[]): void {
  eachMatch(game, records, (match, moment) => {
    if (!moment.isSample) return;
    const given = (): unknown[] => [
      viewersOf(moment.setup.players).map((viewer) => match.view(viewer)),
      match.legalMoves(match.toMove),
      match.outcome,
      match.record(),
    ];
    // As text, since a constant of the game's that was overwritten would change a replay too.
    const first = given();
    const before = json(first);
    overwrite(first);
    if (json(given()) !== before) throw new Error('The match gave out a part of its own state');
  });
  const record = records[0] as MatchRecord;
  const last = momentsOf(game, record).at(-1) as Moment;
  at(last, () => {
    const given = structuredClone(record);
    const match = replay([game], given);
    overwrite(given);
    assertAt(game, match, last, 'The match kept a part of the record that it was given');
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
