import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { showInList } from './scroll.js';

export function picture(art: unknown): TemplateResult {
  return html`<svg viewBox="0 0 48 48" aria-hidden="true">${art}</svg>`;
}

/** `action` is a stable name for tests and tools. */
export function button(
  action: string,
  label: unknown,
  press: (event: Event) => void,
  primary = false,
): TemplateResult {
  return html`<button
    class=${primary ? 'primary' : nothing}
    part=${primary ? 'button primary-button' : 'button'}
    data-action=${action}
    @click=${press}
  >
    ${label}
  </button>`;
}

/** A button with a picture beside its word. */
export function pictureButton(
  action: string,
  art: unknown,
  label: unknown,
  press: () => void,
  primary = false,
): TemplateResult {
  return html`<button
    class="pictured ${primary ? 'primary' : ''}"
    part=${primary ? 'button primary-button' : 'button'}
    data-action=${action}
    @click=${press}
  >
    ${picture(art)}<span>${label}</span>
  </button>`;
}

export function pictureToggle(
  action: string,
  art: unknown,
  label: unknown,
  on: boolean,
  press: () => void,
): TemplateResult {
  return html`<button
    class="pictured"
    part="button"
    data-action=${action}
    aria-pressed=${on}
    @click=${press}
  >
    ${picture(art)}<span>${label}</span>
  </button>`;
}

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

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** A `keydown` listener for a field that has one button. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    submit();
  };
}

export function select(
  label: string,
  options: readonly (readonly [value: string, text: string])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => choose(valueOf(event))}>
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}

export function field(label: string, control: unknown): TemplateResult {
  return html`<label class="field">${label}${control}</label>`;
}

function showOnceDrawn(element?: Element): void {
  if (element) requestAnimationFrame(() => showInList(element));
}

/** What is wrong with the field or the press before it. */
export function faultLine(text: string | undefined): unknown {
  return text ? html`<p class="fault" role="alert" ${ref(showOnceDrawn)}>${text}</p>` : nothing;
}

/** A `keydown` listener that keeps Escape to itself, so that one press closes one thing. */
export function onEscape(close: (event: Event) => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    close(event);
  };
}

/** A dialog that stays inside the element. Whatever lies under it must be made inert. */
export function sheet(title: string, body: unknown, close?: () => void): TemplateResult {
  const closeOnBackdrop = (event: Event): void => {
    if (event.target === event.currentTarget) close?.();
  };
  return html`<div class="backdrop" @keydown=${onEscape(() => close?.())} @click=${closeOnBackdrop}>
    <div class="sheet stack" part="dialog" role="dialog" tabindex="-1" aria-label=${title}>
      <h2 tabindex="-1" data-first>${title}</h2>
      ${body}
    </div>
  </div>`;
}

/** Text to take away. Where the clipboard is forbidden, it is left selected. */
export function copyable(
  label: string,
  text: string,
  copyLabel: string,
  copiedLabel: string,
): TemplateResult {
  const copy = (event: Event): void => {
    const pressed = event.currentTarget as HTMLElement;
    (pressed.previousElementSibling as HTMLTextAreaElement).select();
    const confirm = (): void => pressed.lastElementChild?.replaceChildren(copiedLabel);
    // A page on plain http, or in a frame, may have no clipboard, but can still copy its selection.
    const copySelection = (): unknown => pressed.ownerDocument.execCommand('copy') && confirm();
    if (navigator.clipboard) navigator.clipboard.writeText(text).then(confirm, copySelection);
    else copySelection();
  };
  return html`<textarea readonly rows="3" aria-label=${label} .value=${text}></textarea>
    <button part="button" @click=${copy}>${copyLabel} <small role="status"></small></button>`;
}
