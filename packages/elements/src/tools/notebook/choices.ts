import { html, nothing, type TemplateResult } from 'lit';
import { rove } from '../../base/focus.js';
import { cardButton } from '../../base/card.js';
import type { NotebookContext } from './context.js';

export function toggle(
  action: string,
  label: unknown,
  on: boolean,
  press: () => void,
  name?: string,
): TemplateResult {
  return html`<button
    part="button"
    data-action=${action}
    aria-pressed=${on}
    aria-label=${name ?? nothing}
    @click=${press}
  >
    ${label}
  </button>`;
}

/** A question, and a button for each answer. */
export function question<Value>(
  action: string,
  title: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div role="group" aria-label=${title}>
    <h4>${title}</h4>
    <div class="row answers">
      ${options.map(([value, label]) => toggle(`${action} ${value ?? 'none'}`, label, value === chosen, () => choose(value)))}
    </div>
  </div>`;
}

/** The whole deck, a row for each category. */
export function deckPicker(
  { names }: Pick<NotebookContext, 'names'>,
  categories: Record<string, readonly string[]>,
  chosen: readonly string[],
  noteOn: (card: string) => string | undefined,
  press: (card: string, kind: readonly string[]) => void,
): TemplateResult[] {
  return Object.entries(categories).map(([category, kind]) => {
    const tabStop = kind.find((card) => chosen.includes(card)) ?? kind[0];
    return html`<div
      class="cards deck ${names.illustrated ? '' : 'plain'}"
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

export function toggled(cards: readonly string[], card: string): string[] {
  return cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
}

export function refusal({ screen }: NotebookContext): unknown {
  return screen.refusal ? html`<p class="alert" role="alert">${screen.refusal}</p>` : nothing;
}
