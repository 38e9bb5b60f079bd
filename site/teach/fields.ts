import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { lesson, type Lesson, type LessonField } from './lesson.js';
import { t, type TeachKey } from './words.js';

export type Change = (changes: Partial<Lesson>) => void;

const typed =
  (change: Change, field: LessonField) =>
  ({ target }: Event): void =>
    change({ [field]: (target as HTMLInputElement).value });

export function choices(
  change: Change,
  field: LessonField & TeachKey,
  values: readonly string[],
  label = (value: string): string => t(`${field}.${value}` as TeachKey),
): TemplateResult {
  return html`<div class="choices" role="radiogroup" aria-label=${t(field)}>
    ${values.map(
      (value) =>
        html`<label>
          <input
            type="radio"
            name=${field}
            value=${value}
            .checked=${lesson[field] === value}
            @change=${typed(change, field)}
          />
          ${label(value)}
        </label>`,
    )}
  </div>`;
}

export function textArea(
  change: Change,
  field: LessonField & TeachKey,
  rows: number,
): TemplateResult {
  return html`<label>
    ${t(field)}
    <textarea
      name=${field}
      rows=${rows}
      spellcheck="false"
      .value=${live(lesson[field])}
      @input=${typed(change, field)}
    ></textarea>
  </label>`;
}

export function textBox(
  change: Change,
  field: LessonField,
  label: TeachKey,
  example?: string,
): TemplateResult {
  return html`<label>
    ${t(label)}
    <input
      name=${field}
      maxlength="100"
      placeholder=${example ?? nothing}
      .value=${live(lesson[field])}
      @input=${typed(change, field)}
    />
  </label>`;
}

/** With `fixed`, something else decides the number. */
export function numberBox(
  change: Change,
  field: LessonField & TeachKey,
  most: number,
  fixed?: number,
): TemplateResult {
  return html`<label>
    ${t(field)}
    <input
      type="number"
      name=${field}
      min="1"
      max=${most}
      ?disabled=${!!fixed}
      .value=${live(`${fixed || lesson[field]}`)}
      @input=${typed(change, field)}
    />
  </label>`;
}

export function tickBox(change: Change, field: LessonField & TeachKey): TemplateResult {
  return html`<label class="tick">
    <input
      type="checkbox"
      name=${field}
      .checked=${!!lesson[field]}
      @change=${() => change({ [field]: lesson[field] ? '' : 'yes' })}
    />
    ${t(field)}
  </label>`;
}
