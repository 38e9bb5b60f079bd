import type { ReactiveController } from 'lit';
import { BOT_EVENT } from '../base/bot-registry.js';
import type { GameController } from './game-controller.js';
import type { BoardTypes } from './presenter.js';

/** Tells a table of each bot that is registered after it has started. */
export class OwnBotWatcher implements ReactiveController {
  readonly #controller: GameController<BoardTypes>;
  readonly #refresh = (): void => this.#controller.seatLateBots();

  constructor(controller: GameController<BoardTypes>) {
    this.#controller = controller;
    controller.host.element.addController(this);
  }

  hostConnected(): void {
    // The event is sent to the document that loaded the scripts, wherever the element now is.
    document.addEventListener(BOT_EVENT, this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    document.removeEventListener(BOT_EVENT, this.#refresh);
  }
}
