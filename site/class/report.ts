// The class table and what follows from it, alike with and without a server.
import { commonestMistake, skillToTeach, weakestSkill } from '@deerstalker/core/classroom';
import { html, nothing, type TemplateResult } from 'lit';
import { listOf, mistakeName, skillMeaning, skillName } from '../classroom/names.js';
import { download } from '../download.js';
import { classCsv } from './class-csv.js';
import { classTable, type TableRow } from './class-table.js';
import { t } from './words.js';

interface Report {
  rows: readonly TableRow[];
  missing?: readonly string[];
  /** The address of the projector, on a skill or a mistake. */
  projectorLink(topic: string): string;
  setDrills(): void;
}

function advice({ rows, projectorLink }: Report): TemplateResult {
  const [next, common] = [skillToTeach(rows), commonestMistake(rows)];
  const project = (topic: string, label: string): TemplateResult =>
    html`<a class="button" href=${projectorLink(topic)} target="_blank">${label}</a>`;
  const names = next?.pupils.map((index) => rows[index]?.name || t('noName')) ?? [];
  const hasFinished = rows.some(({ outcomes }) => outcomes.length);
  return html`<div class="advice">
    <section id="teach-next">
      <h3>${next ? t('teachNext', { skill: skillName(next.skill) }) : t('whatNext')}</h3>
      ${
        next
          ? html`<p>${skillMeaning(next.skill)}</p>
              <p class="small">
                ${t('cannotYet', { count: names.length, all: rows.length, names: listOf(names) })}
              </p>
              ${project(next.skill, t('projectSolution'))}`
          : html`<p>${t(hasFinished ? 'nobodyWeak' : 'tooEarly')}</p>`
      }
    </section>
    ${
      common
        ? html`<section id="commonest">
            <h3>${t('commonest')}</h3>
            <p>${mistakeName(common.mistake)}</p>
            <p class="small">${t('madeBy', { count: common.count, all: rows.length })}</p>
            ${project(common.mistake, t('projectMistake'))}
          </section>`
        : nothing
    }
  </div>`;
}

export function renderReport(report: Report): TemplateResult {
  const { rows, missing = [], setDrills } = report;
  const save = (): void => download('deerstalker-class.csv', 'text/csv', classCsv(rows, missing));
  return html`${classTable(rows)}
    <p class="actions">
      <button name="drills" ?disabled=${!rows.some(weakestSkill)} @click=${setDrills}>
        ${t('setDrills')}
      </button>
      <button class="quiet" name="csv" @click=${save}>${t('csv')}</button>
      <button class="quiet" name="print" @click=${() => print()}>${t('print')}</button>
    </p>
    ${advice(report)}`;
}
