import { redrawOf, waitFor } from '../base/answers.js';
import { afterPaint, layOutSoon, nextTask } from '../base/slices.js';
import type { GameController } from './game-controller.js';
import type { BoardTypes } from './presenter.js';

/** Gives a move's drawing, its layout and an ending's story a task each, so that none is long. */
export class MoveDrawing {
  readonly #controller: GameController<BoardTypes>;
  #drawnStep: number | undefined;

  constructor(controller: GameController<BoardTypes>) {
    this.#controller = controller;
  }

  /** Draws at once, unless there has been a move on a table that is already drawn. */
  schedule(draw: () => unknown, isDrawn: boolean): Promise<unknown> | undefined {
    const playing = this.#controller.branch ?? this.#controller;
    const step = playing.session?.current.view.step;
    const hasMoved = isDrawn && step !== this.#drawnStep;
    this.#drawnStep = step;
    if (!hasMoved) return draw() as Promise<unknown> | undefined;
    return nextTask().then(() => {
      if (playing.session?.current.view.outcome) this.#holdStory(playing);
      layOutSoon(playing.host.element);
      return draw();
    });
  }

  #holdStory(playing: GameController<BoardTypes>): void {
    const { element } = playing.host;
    playing.isStoryHeld = true;
    const told = afterPaint().then(() => {
      layOutSoon(element);
      playing.update({ isStoryHeld: false });
    });
    waitFor(redrawOf(element), told);
  }
}
