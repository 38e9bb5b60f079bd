import { html, nothing } from 'lit';
import type { NotebookContext } from './context.js';

export function toggled(cards: readonly string[], card: string): string[] {
  return cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
}

export function refusal({ screen }: NotebookContext): unknown {
  return screen.refusal ? html`<p class="alert" role="alert">${screen.refusal}</p>` : nothing;
}
