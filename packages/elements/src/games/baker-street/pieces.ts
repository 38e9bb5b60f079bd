import { ICONS, VALUES, type Evidence, type Told } from '@deerstalker/core/baker-street';
import { html, nothing, type TemplateResult } from 'lit';
import { picture } from '../../base/controls.js';
import { EVIDENCE_ART } from './art/evidence.js';

export interface TableItem {
  look: string;
  /** A stable name, for tests and tools. */
  id?: string;
  label: string;
  press?: () => void;
  lit?: boolean;
  chosen?: boolean;
  /** A card's place in its hand, as the log names it. */
  place?: string;
}

/** Something on the table: a button while it can be pressed, and a picture otherwise. */
export function tableItem(
  { look, id, label, press, lit, chosen, place }: TableItem,
  shown: unknown,
): TemplateResult {
  const classes = `thing ${look} ${lit ? 'lit' : ''}`;
  const isCard = /^(evidence|back)/.test(look);
  // The face is hidden from screen readers, which read the label instead.
  const content = html`<span class="face" aria-hidden="true"
    >${place && html`<small class="place">${place}</small>`}${shown}</span
  >`;
  if (!press)
    return html`<div
      class=${classes}
      part=${isCard ? 'card' : nothing}
      role="img"
      aria-label=${label}
    >
      ${content}
    </div>`;
  return html`<button
    class=${classes}
    part=${isCard ? 'card' : nothing}
    data-thing=${id ?? nothing}
    ?data-first=${lit}
    aria-current=${chosen ? 'true' : nothing}
    @click=${press}
  >
    ${content}<span class="unseen">${label}</span>
  </button>`;
}

export function face({ icon, value }: Evidence): TemplateResult {
  return html`${picture(EVIDENCE_ART[icon])}<b>${value}</b>`;
}

/** All four icons and six values, with those that the card is not struck out. */
export function back({ icons, values }: Told): TemplateResult {
  const [icon] = icons;
  return html`<span class="icons">
      ${
        icon && icons.length === 1
          ? picture(EVIDENCE_ART[icon])
          : ICONS.map(
              (each) =>
                html`<i class=${icons.includes(each) ? nothing : 'not'}
                  >${picture(EVIDENCE_ART[each])}</i
                >`,
            )
      }
    </span>
    <span class="values">
      ${
        values.length === 1
          ? html`<b>${values}</b>`
          : VALUES.map(
              (each) => html`<i class=${values.includes(each) ? nothing : 'not'}>${each}</i>`,
            )
      }
    </span>`;
}

/** The little that fits under a partner's card: what its owner knows for certain. */
export function knownStrip({ icons: [icon, otherIcon], values }: Told): TemplateResult {
  return html`<span class="known">
    ${icon && !otherIcon ? picture(EVIDENCE_ART[icon]) : html`<i>?</i>`}<i
      >${values.length === 1 ? values : '?'}</i
    >
  </span>`;
}
