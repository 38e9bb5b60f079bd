import { createMatch, deadEnd, type BotLevel } from 'deerstalker/core';
import { playBots, seatsOf } from '../bot-games.js';
import type { Figure } from '../figure.js';
import {
  CHAIR_POINTS,
  ENDING_PERCENT,
  SEAT_PERCENT,
  TRAP_PERCENT,
  type Target,
} from '../targets.js';

const GAMES = 1000;
const PLAYERS = 4;
const ENDINGS = ['lastAlive', 'escaped', 'detectiveArrived'];
const TRAPS = ['chandelier', 'bookcase', 'stairs', 'statue', 'fireplace'];

interface Result {
  ending?: string;
  /** The winner's. */
  seat?: number;
  /** Where every heir began. */
  chairs: string[];
  /** Where the winning heir began. */
  chair: string;
  traps: string[];
}

const percentOf = (all: unknown[], one: unknown): number =>
  (100 * all.filter((each) => each === one).length) / all.length;
const nameOf = (square?: { x: number; y: number } | null): string => `${square?.x},${square?.y}`;

function playOne(level: BotLevel, seed: string): Result {
  const { pawns } = createMatch(deadEnd, { players: PLAYERS, seed }).view(null);
  const seats = seatsOf(level, PLAYERS);
  const { outcome, favourite, log } = playBots(deadEnd, { seats, seed }).view(null);
  return {
    ending: outcome?.reason,
    seat: outcome?.winners[0],
    chairs: Object.values(pawns).map(nameOf),
    chair: nameOf(pawns[favourite]),
    traps: log.flatMap((entry) => (entry.type === 'spring' ? [entry.trap] : [])),
  };
}

/** The balance of 13 Dead End Drive's board, among equal bots. */
export function* measure(): Generator<Figure> {
  for (const level of ['casual', 'expert'] as const) {
    const games = Array.from({ length: GAMES }, (_, index) => playOne(level, `mansion ${index}`));
    const all = (key: keyof Result): unknown[] => games.flatMap<unknown>((game) => game[key]);
    const figure = (what: string, value: number, target: Target): Figure => ({
      what: `dead-end, ${PLAYERS} ${level} bots: ${what}`,
      value,
      unit: '%',
      target,
    });

    for (const ending of ENDINGS) {
      yield figure(`ends in ${ending}`, percentOf(all('ending'), ending), ENDING_PERCENT);
    }
    for (let seat = 0; seat < PLAYERS; seat++) {
      yield figure(`seat ${seat} wins`, percentOf(all('seat'), seat), SEAT_PERCENT);
    }
    for (const trap of TRAPS) {
      yield figure(`falls to the ${trap}`, percentOf(all('traps'), trap), TRAP_PERCENT);
    }
    const chairs = [...new Set(games.flatMap((game) => game.chairs))].sort();
    const shares = chairs.map((chair) => percentOf(all('chair'), chair));
    const furthest = Math.max(...shares.map((share) => Math.abs(share - 100 / chairs.length)));
    yield {
      ...figure('the chair furthest from even', furthest, CHAIR_POINTS),
      unit: 'points',
      detail: `the winning heir's chair, in ${GAMES} games: ${chairs.map((chair, index) => `(${chair}) ${shares[index]?.toFixed(1)}%`).join(', ')}`,
    };
  }
}
