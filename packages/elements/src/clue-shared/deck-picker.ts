import { html, type TemplateResult } from 'lit';
import { cardButton } from '../base/card.js';
import { rove } from '../base/focus.js';
import type { Names } from './names.js';

/** The whole deck, a row for each category. */
export function deckPicker(
  names: Names,
  categories: Record<string, readonly string[]>,
  chosen: readonly string[],
  noteOn: (card: string) => string | undefined,
  press: (card: string, kind: readonly string[]) => void,
): TemplateResult[] {
  return Object.entries(categories).map(([category, kind]) => {
    const tabStop = kind.find((card) => chosen.includes(card)) ?? kind[0];
    return html`<div
      class="cards deck ${names.ours ? '' : 'plain'} ${names.illustrated ? '' : 'bare'}"
      data-count=${kind.length}
      role="group"
      aria-label=${names.category(category)}
      @keydown=${rove}
    >
      ${kind.map((card) =>
        cardButton({ ...names.face(card), note: noteOn(card) }, () => press(card, kind), {
          chosen: chosen.includes(card),
          tabStop: card === tabStop,
        }),
      )}
    </div>`;
  });
}
