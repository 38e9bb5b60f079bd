import { encode } from '@deerstalker/core/records';
import { LONGEST_NAME, peopleIn } from '@deerstalker/core/session';
import { html, nothing } from 'lit';
import { normaliseText } from '../base/attributes.js';
import { ICONS } from '../base/art/icons.js';
import { copyable, field, pictureButton, valueOf } from '../base/controls.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeError } from './describe-error.js';
import type { GameController } from './game-controller.js';
import type { BoardTypes, Scene } from './presenter.js';
import { formatReplayLink } from './replay-link.js';

/** Opens the device's own ways of sending a link, where it has them. */
export function sendButton(t: Scene<BoardTypes>['t'], url: string): unknown {
  // It rejects when the reader closes the share sheet, and the link is still there to copy.
  const send = (): void => void navigator.share({ title: t('title'), url }).catch(() => undefined);
  return 'share' in navigator ? pictureButton('send', ICONS.share, t('send'), send) : nothing;
}

/** The link to a finished game. A lone player with no name can sign it, as "You" would mislead. */
export function shareForm(
  controller: GameController<BoardTypes>,
  { t, seats }: Scene<BoardTypes>,
  signed = '',
): unknown {
  const [lone = -1, another] = peopleIn(seats);
  const canSign = lone >= 0 && !another && !seats[lone]?.name;
  const named = canSign ? seats.with(lone, { name: normaliseText(signed) }) : seats;
  let url: string;
  try {
    const code = encode([controller.presenter.game], controller.session?.current.finalRecord);
    url = controller.linkTo(formatReplayLink(code, named));
  } catch (error) {
    return html`<p>${describeError(error, t)}</p>`;
  }
  const sign = (event: Event): void => controller.show({ kind: 'share', signed: valueOf(event) });
  return html`<p>${t('shareNote')}</p>
    ${canSign ? field(t('yourName'), html`<input maxlength=${LONGEST_NAME} @input=${sign} />`) : nothing}
    ${keyed(url, copyable(t('shareLink'), url, t('copy'), t('copied')))} ${sendButton(t, url)}`;
}
