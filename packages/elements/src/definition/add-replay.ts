import { decode } from '@deerstalker/core/records';
import type { Seat, SeatedGame } from '@deerstalker/core/session';
import type { CSSResultGroup } from 'lit';
import { Problem } from '../base/problem.js';
import { createLocalSession } from '../table/create-session.js';
import { describeError } from '../table/describe-error.js';
import { GameController, type OpenReview } from '../table/game-controller.js';
import type { BoardTypes, Presenter, Skin } from '../table/presenter.js';
import { parseReplayLink } from '../table/replay-link.js';
import { checkSeats, parseSeats } from '../table/seats.js';
import { renderTable } from '../table/table-view.js';
import { registerReplay } from '../table/replay-games.js';

/** A bare code holds no names, so without `players` each seat is called as a bot in it would be. */
function readGame(
  { game }: Presenter<BoardTypes>,
  link: string,
  players?: string,
): SeatedGame<BoardTypes> {
  const { code, seats: linked } = parseReplayLink(link);
  const record = decode([game], code);
  const count = record.setup.players;
  const seats = players
    ? parseSeats(game, players)
    : checkSeats(game, linked ?? Array<Seat>(count).fill({ level: 'random' }));
  if (seats.length !== count) throw new Problem('codeSeats', { count, given: seats.length });
  return { seats, record };
}

/** Lets `<game-replay>` show one more game. `skinOf` may throw a `Problem`. */
export function addReplay(
  presenter: Presenter<BoardTypes>,
  openReview: OpenReview<BoardTypes>,
  styles: CSSResultGroup,
  skinOf?: (element: Element) => Skin | undefined,
): void {
  registerReplay(presenter.game.id, {
    styles,
    words: presenter.words,
    describe: describeError,
    render: renderTable,
    open(host, link, players, request) {
      const seated = readGame(presenter, link, players);
      const skin = skinOf?.(host.element);
      const createSession = (game: SeatedGame<BoardTypes>): ReturnType<typeof createLocalSession> =>
        createLocalSession(presenter, game);
      const controller = new GameController(presenter, { ...host, createSession, openReview });
      controller.skin = skin;
      try {
        controller.openReview(seated, request);
      } catch (error) {
        controller.dispose();
        throw error;
      }
      return controller;
    },
  });
}
