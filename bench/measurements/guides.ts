import { createBot, replayMatch, type Game } from 'deerstalker/core';
import { gameAtStep } from '../../packages/core/src/session/index.js';
import { presenter as bakerStreet } from '../../packages/elements/src/games/baker-street/presenter.js';
import { presenter as clue } from '../../packages/elements/src/games/clue/presenter.js';
import { presenter as deadEnd } from '../../packages/elements/src/games/dead-end/presenter.js';
import { presenter as moriarty } from '../../packages/elements/src/games/moriarty/presenter.js';
import type { BoardTypes, GuideScript } from '../../packages/elements/src/table/presenter.js';
import { shareOf } from '../bot-games.js';
import type { Figure } from '../figure.js';
import { GUIDED_WIN_PERCENT } from '../targets.js';

const GAMES = 100;

/** How often a casual bot wins from where each guide leaves the reader. */
export function* measure(): Iterable<Figure> {
  for (const presenter of [clue, bakerStreet, deadEnd, moriarty]) {
    const guide = presenter.guide as unknown as GuideScript<BoardTypes>;
    const game: Game = presenter.game;
    const { seats, record } = gameAtStep(guide, guide.steps.length);
    const reader = seats.findIndex(({ level }) => !level);
    let wins = 0;
    for (let round = 0; round < GAMES; round++) {
      const match = replayMatch(record);
      const bots = seats.map(({ level = 'casual' }, seat) =>
        createBot(game, { level, seed: `${round} ${seat}` }),
      );
      for (let seat = match.toMove; seat !== null; seat = match.toMove) {
        const move = bots[seat]?.choose(match.view(seat), match.legalMoves(seat));
        if (move) match.play(seat, move);
      }
      if (match.outcome?.winners.includes(reader)) wins++;
    }
    const { rate, low, high } = shareOf(wins, GAMES);
    yield {
      what: `${game.id}: a casual bot wins after the guide`,
      value: 100 * rate,
      unit: '%',
      target: GUIDED_WIN_PERCENT,
      detail: `${wins} of ${GAMES} games; 95% interval ${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}%`,
    };
  }
}
