import { LAYOUTS, type DeckOptions, type DeckTable } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { translateDeck as t } from './form-error.js';

type Reshape = (shape: DeckOptions) => void;
type Row = DeckTable['rows'][number];

/** How much of a table is drawn. */
const MOST = { rows: 30, columns: 40, characters: 40 };

const clip = (text: string): string =>
  text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text;
const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;

function shapeFields(
  { headingRow, layout }: DeckTable,
  rows: Row[],
  reshape: Reshape,
): TemplateResult {
  return html`<div class="shape">
    <label>
      ${t(layout === 'rows' ? 'firstRow' : 'headingRow')}
      <select
        name="headingRow"
        @change=${(event: Event) => reshape({ headingRow: Number(valueOf(event)) })}
      >
        ${rows.map(
          ({ line, cells }) =>
            html`<option value=${line} .selected=${live(line === headingRow)}>
              ${t('lineOption', { line, cells: clip(cells.filter(Boolean).join(', ')) })}
            </option>`,
        )}
      </select>
    </label>
    <label>
      ${t('layout')}
      <select
        name="layout"
        @change=${(event: Event) => reshape({ layout: valueOf(event) as DeckTable['layout'] })}
      >
        ${LAYOUTS.map((each) => html`<option value=${each} .selected=${live(each === layout)}>${t(`layout.${each}`)}</option>`)}
      </select>
    </label>
  </div>`;
}

function columnTick(column: number, { skipColumns }: DeckTable, reshape: Reshape): TemplateResult {
  const used = !skipColumns.includes(column);
  const toggled = used ? [...skipColumns, column] : skipColumns.filter((each) => each !== column);
  return html`<td>
    <label class="tick">
      <input
        type="checkbox"
        name="column-${column}"
        aria-label=${t('useColumn', { column })}
        .checked=${live(used)}
        @change=${() => reshape({ skipColumns: toggled })}
      />
      ${column}
    </label>
  </td>`;
}

function rowOf({ line, cells }: Row, columns: number[], table: DeckTable): TemplateResult {
  const isUsed = (column: number): boolean =>
    line >= table.headingRow && !table.skipColumns.includes(column);
  const first = columns.find((column) => isUsed(column) && cells[column - 1]);
  const isHeading = (column: number): boolean =>
    table.layout === 'rows' ? column === first : line === table.headingRow && isUsed(column);
  return html`<tr>
    <th scope="row">${line}</th>
    ${columns.map((column) => {
      const text = clip(cells[column - 1] ?? '');
      return html`<td class=${isHeading(column) ? 'heading' : nothing}>
        ${isUsed(column) ? text : html`<s>${text}</s>`}
      </td>`;
    })}
  </tr>`;
}

/** The pasted table with its headings marked, and the controls that change how it is read. */
export function tableAsRead(table: DeckTable, reshape: Reshape): TemplateResult {
  const rows = table.rows.slice(0, MOST.rows);
  const columns = Array.from({ length: MOST.columns }, (_, index) => index + 1).filter((column) =>
    table.rows.some(({ cells }) => cells[column - 1]),
  );
  const count = table.rows.length - rows.length;
  return html`<div>
    ${shapeFields(table, rows, reshape)}
    <div class="as-read" role="region" tabindex="0" aria-label=${t('asRead')}>
      <table>
        <caption>
          ${t('asRead')}
        </caption>
        <tbody>
          <tr>
            <th scope="col">${t('line')}</th>
            ${columns.map((column) => columnTick(column, table, reshape))}
          </tr>
          ${rows.map((row) => rowOf(row, columns, table))}
        </tbody>
      </table>
      ${count ? html`<p>${t('moreRows', { count })}</p>` : nothing}
    </div>
  </div>`;
}
