import { is } from 'valibot';
import {
  isObject,
  levelsOf,
  type Game,
  type Match,
  type MatchRecord,
} from '@deerstalker/core/engine';
import {
  legalMovesOf,
  outcomeOf,
  sharedViewOf,
  startStatechart,
} from '@deerstalker/core/inspection';
import { playThrough, viewersOf, type BotGames } from './bot-games.js';
import { assertSame } from './compare.js';
import { at, quote } from './failure.js';
import { eachMatch, eachSample, momentsOf, type Moment } from './moments.js';
import type { Check, CheckOptions } from './options.js';
import { assertPieces } from './pieces.js';
import { snapshotAt } from './trace.js';

const json = JSON.stringify;
/** Later states hold a long history, which is slow to compare. */
const OPENING_MOVES = 40;

function assertEnded(game: Game, { position, setup }: Moment): void {
  const outcome = outcomeOf(game, position);
  if (outcome?.reason !== position.phase || game.machine.states[position.phase]?.type !== 'final')
    throw new Error(`The game stopped in "${position.phase}", which is not a final state`);
  const seats: unknown[] = [...Array(setup.players).keys()];
  if (!Array.isArray(outcome.winners) || !outcome.winners.every((seat) => seats.includes(seat)))
    throw new Error(`The winners are ${quote(outcome.winners)}, which is not a list of seats`);
}

function assertOneSeatMoves(match: Match, { setup, move }: Moment): void {
  const able = viewersOf(setup.players).filter((seat) => match.legalMoves(seat as number).length);
  if (json(able) !== json(move ? [match.toMove] : []))
    throw new Error(`The seat to move is ${match.toMove}, and those with a move are ${json(able)}`);
  if ((match.outcome === null) !== Boolean(move))
    throw new Error(move ? 'The game ended sooner when replayed' : 'The game has no outcome');
}

function assertChartTakesMoves(game: Game, { position }: Moment): void {
  const snapshot = snapshotAt(game, position);
  const listed = new Set<string>();
  for (const move of legalMovesOf(game, position)) {
    const text = json(move);
    if (listed.has(text)) throw new Error(`The move ${text} is listed twice`);
    listed.add(text);
    if (!snapshot.can(move)) throw new Error(`The statechart does not take the legal move ${text}`);
  }
}

function assertShaped(game: Game, { position }: Moment): void {
  for (const move of legalMovesOf(game, position)) {
    const shape = game.rules.moveShapes[move.type];
    if (!shape || !is(shape, move))
      throw new Error(`The legal move ${json(move)} does not have the shape of its type`);
  }
}

/** A review keeps every state of a game, and so do these checks. */
function assertStatesKept(game: Game, { setup, moves }: MatchRecord): void {
  const { first, advance } = startStatechart(game, setup);
  let { state } = first;
  moves.slice(0, OPENING_MOVES).forEach((move, index) =>
    at({ setup, moves, step: index + 1 }, () => {
      const [before, text] = [state, json(state)];
      ({ state } = advance(move));
      if (json(before) !== text)
        assertSame(JSON.parse(text), before, 'state', 'The move changed the old state in place');
    }),
  );
}

/** Throws if JSON would lose or change any part of the value. */
function assertPlain(value: unknown, name: string): void {
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++)
      assertPlain(value[index], `${name}[${index}]`);
  } else if (isObject(value) && Object.getPrototypeOf(value) === Object.prototype) {
    for (const key of Object.keys(value)) assertPlain(value[key], `${name}.${key}`);
  } else {
    const isNumber = Number.isFinite(value) && !Object.is(value, -0);
    if (value === null || isNumber || ['string', 'boolean'].includes(typeof value)) return;
    const shown = Object.is(value, -0) ? '-0' : String(value);
    throw new Error(`${name} is ${shown}, which is not plain JSON`);
  }
}

function assertSafeToSend(game: Game, { position, setup, step }: Moment): void {
  const { players, seed } = setup;
  const sent = viewersOf(players).map((seat): [string, unknown] => [
    `view(${json(seat)})`,
    sharedViewOf(game, position, { seat, players, step }),
  ]);
  sent.push(['legalMoves', legalMovesOf(game, position)]);
  for (const [name, value] of sent) {
    assertPlain(value, name);
    if (json(value).includes(seed)) throw new Error(`${name} holds the seed`);
  }
}

/** The checks of what a game's own rules give. */
export function ruleChecks(game: Game, options: CheckOptions, games: BotGames): Check[] {
  const { players, records } = games;
  const ofSamples = (name: string, check: (game: Game, moment: Moment) => void): Check => ({
    name,
    run: () => eachSample(game, records(), (moment) => check(game, moment)),
  });
  const countPieces: Check = {
    name: 'no card or piece is made or lost',
    run() {
      for (const moments of records().map((record) => momentsOf(game, record))) {
        const dealt = moments[0]?.position.state;
        for (const moment of moments)
          at(moment, () =>
            assertPieces(options, players, dealt, moment.position.state, 'The rules'),
          );
      }
    },
  };
  return [
    {
      name: 'every game ends, with seats for winners and a final state for a reason',
      run() {
        for (const record of records()) {
          const last = momentsOf(game, record).at(-1) as Moment;
          at(last, () => assertEnded(game, last));
        }
      },
    },
    {
      name: 'the same seeds give the same game',
      run() {
        const setup = { players, seed: 'again' };
        const first = playThrough(game, setup, levelsOf(game));
        const second = playThrough(game, setup, levelsOf(game));
        const parting = first.moves.findIndex((move, i) => json(move) !== json(second.moves[i]));
        at({ ...first, step: parting < 0 ? first.moves.length : parting }, () =>
          assertSame(first, second, 'record', 'One seed gave two games'),
        );
      },
    },
    {
      name: 'a move makes a new state, and leaves the old one as it was',
      run: () => records().forEach((record) => assertStatesKept(game, record)),
    },
    {
      name: 'the seat to move always has a move, and no other seat has',
      run: () => eachMatch(game, records(), assertOneSeatMoves),
    },
    ofSamples(
      'no legal move is listed twice, and the statechart takes each',
      assertChartTakesMoves,
    ),
    ofSamples('every legal move has the shape of its type', assertShaped),
    ofSamples('views and moves are plain JSON, and never hold the seed', assertSafeToSend),
    ...(options.pieces ? [countPieces] : []),
  ];
}
