import { html, type TemplateResult } from 'lit';
import type { Choice } from './attributes.js';
import { field, select } from './controls.js';
import type { Translate } from '../i18n/language.js';

/** The words for a choice are `name` and `name.value`; a number stands for itself. */
export function choiceField(
  { name, values }: Choice,
  t: Translate<string>,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const options = values.map(
    (value) => [value, Number(value) ? value : t(`${name}.${value}`)] as const,
  );
  return field(t(name), select(t(name), options, chosen, choose));
}

export function rulesSummary(text: string): TemplateResult[] {
  return text.split('\n').map((paragraph) => {
    const colon = paragraph.indexOf(':');
    return html`<div>
      <h3>${paragraph.slice(0, colon)}</h3>
      <p>${paragraph.slice(colon + 1)}</p>
    </div>`;
  });
}
