import type { GameTypes } from '@deerstalker/core/engine';
import type { ReviewSession } from '@deerstalker/core/session';
import { html, nothing, type TemplateResult } from 'lit';
import { button, select } from '../base/controls.js';
import type { Translate } from '../i18n/language.js';
import { stepper } from '../base/stepper.js';
import type { TableKey } from './words.js';

/** With no `close`, there is no game to go back to. */
export function reviewControls(
  review: ReviewSession<GameTypes>,
  { names, t }: { names: readonly string[]; t: Translate<TableKey> },
  close?: () => void,
): TemplateResult {
  const seek = (step: number, playing = false): void => review.seek({ step, playing });
  const { length } = review;
  const { step, playing, viewer } = review.current;
  const viewers: [string, string][] = [
    ['all', t('allSecrets')],
    ['spectator', t('spectator')],
    ...names.map((name, seat): [string, string] => [`${seat}`, name]),
  ];
  return html`<div class="review">
    ${stepper(step, length, seek, [t('previous'), t('reviewStep'), t('next')])}
    <div class="row">
      ${button('autoplay', t(playing ? 'pause' : 'autoplay'), () => seek(step < length ? step : 0, !playing), true)}
      ${select(t('reviewSeat'), viewers, `${viewer}`, (value) => review.seek({ viewer: value === 'spectator' || value === 'all' ? value : Number(value) }))}
      ${close ? button('close', t('close'), close) : nothing}
    </div>
  </div>`;
}
