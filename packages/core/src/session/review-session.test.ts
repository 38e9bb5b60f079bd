import { expect, test, vi } from 'vitest';
import { testWait as wait } from '../../test/wait.js';
import { createBot, createMatch, games, IllegalMoveError } from '../index.js';
import { ReviewSession } from './index.js';

function reviewOf(game, length = 40) {
  const match = createMatch(game, { players: 3, seed: 'review' });
  const bot = createBot(game, { seed: 1 });
  const views = [match.view(1)];
  while (views.length <= length && match.toMove !== null) {
    match.play(match.toMove, bot.choose(match.view(match.toMove), match.legalMoves(match.toMove)));
    views.push(match.view(1));
  }
  return {
    views,
    review: new ReviewSession(game, { seats: [{}, {}, {}], record: match.record() }, wait),
  };
}

test.each(games)('a seek in $id gives the view of that moment, and replays no move', (game) => {
  const { review, views } = reviewOf(game);
  const transition = vi.spyOn(game.machine, 'transition');
  for (const step of [...views.keys()].reverse()) {
    review.seek({ step, viewer: 1 });
    expect(review.current.view).toEqual(views[step]);
  }
  expect(transition).not.toHaveBeenCalled();
  reviewOf(game, 1);
  expect(transition).toHaveBeenCalled();
  transition.mockRestore();
});

test('a review plays to its end and stops, and takes no move', async () => {
  vi.useFakeTimers();
  const { review } = reviewOf(games[0], 3);
  review.setBeat(100);
  review.seek({ step: -5, playing: true });
  await vi.advanceTimersByTimeAsync(250);
  expect(review.current).toMatchObject({ step: 2, playing: true });
  await vi.advanceTimersByTimeAsync(1000);
  expect(review.current).toMatchObject({ step: 3, playing: false });
  await expect(review.play({ type: 'roll' })).rejects.toThrow(IllegalMoveError);
  vi.useRealTimers();
});
