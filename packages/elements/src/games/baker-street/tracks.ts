import { FULL_TRACK, FURTHEST_HOLMES } from '@deerstalker/core/baker-street';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { picture } from '../../base/controls.js';
import { holmes } from './art/people.js';
import { street } from './art/street.js';
import type { BakerStreetScene } from './scene.js';

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, step) => step);

/** Set as a property, since a strict page allows no `style` attribute. */
function markerAt(place: number): unknown {
  return ref((marker) =>
    (marker as HTMLElement | undefined)?.style.setProperty('--_at', `${place}`),
  );
}

/** Holmes walks down the street, from the left, to the solution at 0. */
export function holmesTrack({ t }: BakerStreetScene, at: number): TemplateResult {
  const steps = upTo(FURTHEST_HOLMES).reverse();
  return html`<div class="street" aria-hidden="true">
    <svg viewBox="0 0 720 26" preserveAspectRatio="xMidYMax slice">${guard([], street)}</svg>
    <div>${steps.map((step) => html`<i class=${step === at ? 'here' : nothing}>${step}</i>`)}</div>
    <span class="marker ${at < 5 ? 'near' : ''}" ${markerAt(FURTHEST_HOLMES - at)}
      >${guard([], () => picture(holmes()))}<b>${t('holmesName')}</b></span
    >
  </div>`;
}

export function investigationTrack({ t }: BakerStreetScene, at: number): TemplateResult {
  return html`<div class="investigation" role="img" aria-label=${t('investigation', { track: at })}>
    <b>${t('trackName')}</b>
    <div class="ruler">
      ${upTo(FULL_TRACK).map(
        (step) =>
          html`<i class=${step <= at ? 'passed' : nothing}>${step % 5 ? nothing : step}</i>`,
      )}
      <b class="marker ${at > FULL_TRACK ? 'over' : ''}" ${markerAt(Math.min(at, FULL_TRACK))}
        >${at}</b
      >
    </div>
  </div>`;
}
