import type { Standing } from '@deerstalker/core/classroom';
import { html, svg, type TemplateResult } from 'lit';

/** A full disc, a half and a cross differ without their colours. */
const SIGNS = {
  secure: svg`<circle cx="8" cy="8" r="6" fill="currentColor" />`,
  partly: svg`<circle cx="8" cy="8" r="6" /><path d="M8 2a6 6 0 0 0 0 12z" fill="currentColor" />`,
  weak: svg`<path d="M3 3l10 10m0-10L3 13" stroke-width="2.8" />`,
};

export function standingSign(standing: Standing): TemplateResult {
  return html`<svg class="sign" viewBox="0 0 16 16" aria-hidden="true">${SIGNS[standing]}</svg>`;
}
