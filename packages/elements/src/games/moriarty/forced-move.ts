import type { MoriartyView } from '@deerstalker/core/moriarty';
import { peopleIn } from '@deerstalker/core/session';
import { noChange } from 'lit';
import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';
import { beatOf, PACE } from '../../table/pace.js';
import type { MoriartyScene } from './scene.js';

/** The share of a beat before the next move. Each of Moriarty's cards needs time to be seen. */
export function beatShare({ log }: MoriartyView): number {
  return ['remove', 'crime', 'unsolved'].includes(log.at(-1)?.type ?? '') ? 1.6 : 0.9;
}

class ForcedMove extends AsyncDirective {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private restart: (() => void) | undefined;

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It types the directive's argument.
  render(_scene: MoriartyScene): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [scene]: Parameters<this['render']>): typeof noChange {
    const [move, another] = scene.moves;
    const delay = beatOf(scene.setting(PACE)) * beatShare(scene.view);
    this.restart = () => {
      clearTimeout(this.timer);
      if (!move || another || !delay || peopleIn(scene.seats).length < 2) return;
      // Nothing moves behind a dialog. Closing it draws the board, which starts the wait again.
      this.timer = setTimeout(() => element.closest('[inert]') ?? scene.play(move), delay);
    };
    if (this.isConnected) this.restart();
    return noChange;
  }

  protected override reconnected(): void {
    this.restart?.();
  }

  protected override disconnected(): void {
    clearTimeout(this.timer);
  }
}

/**
 * Makes a person's only move after a beat. The session does so only for a lone person, as in other
 * games it could betray a hand; here it betrays nothing. With no beat, the cards wait to be read.
 */
export const forcedMove = directive(ForcedMove);
