import { html, type TemplateResult } from 'lit';

// Every slot has a name, so that the link and the notation inside an element stay hidden.

export function titleSlot(usual: unknown): TemplateResult {
  return html`<slot name="title">${usual}</slot>`;
}

export const buttonsSlot: TemplateResult = html`<slot name="buttons"></slot>`;
export const endingSlot: TemplateResult = html`<slot name="ending"></slot>`;
