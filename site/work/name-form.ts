import { LONGEST_NAME } from '@deerstalker/core/session';
import { html, type TemplateResult } from 'lit';
import { t } from './words.js';

export function tidyName(typed: string): string {
  return typed.replace(/[\p{Cc}\s\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

export function oneFieldForm(
  input: TemplateResult,
  label: string,
  send: (typed: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    send((event.target as HTMLFormElement).querySelector('input')?.value ?? '');
  };
  return html`<form class="entry" @submit=${submit}>
    <label>${label}${input}</label><button name="begin">${t('begin')}</button>
  </form>`;
}

export function nameForm(send: (name: string) => void): TemplateResult {
  const input = html`<input name="name" autocomplete="off" maxlength=${LONGEST_NAME} />`;
  return oneFieldForm(input, t('yourName'), (typed) => send(tidyName(typed)));
}

export function nameButtons(
  names: readonly string[],
  pick: (index: number) => void,
): TemplateResult {
  return html`<div class="names">
    ${names.map((name, index) => html`<button class="quiet" @click=${() => pick(index)}><bdi>${name}</bdi></button>`)}
  </div>`;
}
