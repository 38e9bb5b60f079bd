import { ICONS, VALUES, type Evidence, type Told } from '@deerstalker/core/baker-street';
import { html, nothing, type TemplateResult } from 'lit';
import { emblem } from '../../base/art/emblem.js';
import { picture } from '../../base/controls.js';
import { EVIDENCE_ART } from './art/evidence.js';
import type { BakerStreetScene } from './scene.js';

export interface TableItem {
  look: string;
  /** A stable name, for tests and tools. */
  id?: string;
  label: string;
  press?: () => void;
  lit?: boolean;
  chosen?: boolean;
}

/** Something on the table: a button while it can be pressed, and a picture otherwise. */
export function tableItem(
  { look, id, label, press, lit, chosen }: TableItem,
  shown: unknown,
): TemplateResult {
  const classes = `thing ${look} ${lit ? 'lit' : ''}`;
  const part = /^(evidence|back)/.test(look) ? 'card' : nothing;
  // The face is hidden from screen readers, which read the label instead.
  const content = html`<span class="face" aria-hidden="true">${shown}</span>`;
  if (!press)
    return html`<div
      class=${classes}
      part=${part}
      data-spot=${id ?? nothing}
      role="img"
      aria-label=${label}
    >
      ${content}
    </div>`;
  return html`<button
    class=${classes}
    part=${part}
    data-thing=${id ?? nothing}
    data-spot=${id ?? nothing}
    ?data-first=${lit}
    aria-current=${chosen ? 'true' : nothing}
    @click=${press}
  >
    ${content}<span class="unseen">${label}</span>
  </button>`;
}

export function face({ icon, value }: Evidence): TemplateResult {
  return html`<b>${value}</b>${picture(EVIDENCE_ART[icon])}`;
}

/** What a card's holder knows for certain: its value, its icon, both or neither. */
function certainties({ icons: [icon, otherIcon], values }: Told): TemplateResult[] {
  return [
    ...(values.length === 1 ? [html`<b>${values}</b>`] : []),
    ...(icon && !otherIcon ? [picture(EVIDENCE_ART[icon])] : []),
  ];
}

/** A card as its holder sees it: what it is known to be, and under that what it is not. */
export function back({ t }: BakerStreetScene, told: Told): TemplateResult {
  const ruledOut = <Item>(all: readonly Item[], left: readonly Item[]): Item[] =>
    left.length > 1 ? all.filter((each) => !left.includes(each)) : [];
  const known = certainties(told);
  const not = [
    ...ruledOut(ICONS, told.icons).map((icon) => picture(EVIDENCE_ART[icon])),
    ...ruledOut(VALUES, told.values).map((value) => html`<b>${value}</b>`),
  ];
  return html`${known.length ? html`<span class="known">${known}</span>` : picture(emblem)}
  ${not.length ? html`<span class="not">${t('not')}${not}</span>` : nothing}`;
}

/** A speech bubble under a partner's card, once they know something of it. */
export function toldBubble(told: Told): unknown {
  const known = certainties(told);
  return known.length ? html`<span class="bubble">${known}</span>` : nothing;
}
