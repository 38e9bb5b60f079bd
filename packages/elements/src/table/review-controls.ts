import type { GameTypes } from '@deerstalker/core/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { button, select } from '../base/controls.js';
import type { Translate } from '../i18n/language.js';
import { stepper } from '../base/stepper.js';
import type { Review } from './review.js';
import type { TableKey } from './words.js';

/** With no `close`, there is no game to go back to. */
export function reviewControls(
  review: Review<GameTypes>,
  { names, t }: { names: readonly string[]; t: Translate<TableKey> },
  changed: () => void,
  close?: () => void,
): TemplateResult {
  const seek = (step: number, playing = false): void => {
    review.playing = playing;
    review.seek(step);
    changed();
  };
  const { step, length, playing } = review;
  const viewers: [string, string][] = [
    ['all', t('allSecrets')],
    ['spectator', t('spectator')],
    ...names.map((name, seat): [string, string] => [`${seat}`, name]),
  ];
  return html`<div class="review">
    ${stepper(step, length, seek, [t('previous'), t('reviewStep'), t('next')])}
    <div class="row">
      ${button('autoplay', t(playing ? 'pause' : 'autoplay'), () => seek(step < length ? step : 0, !playing), true)}
      ${select(t('reviewSeat'), viewers, `${review.viewer}`, (value) => {
        review.viewer = value === 'spectator' || value === 'all' ? value : Number(value);
        changed();
      })}
      ${close ? button('close', t('close'), close) : nothing}
    </div>
  </div>`;
}
