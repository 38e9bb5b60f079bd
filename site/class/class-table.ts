import {
  lackedSkill,
  standingOf,
  type PupilResult,
  type Standing,
} from '@deerstalker/core/classroom';
import { meanScore, SKILLS, totalOf, type Result, type Skill } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { skillMeaning, skillName } from '../classroom/names.js';
import { standingSign } from '../classroom/standing.js';
import { t as translateShared } from '../classroom/words.js';
import { t } from './words.js';

const STANDINGS: Standing[] = ['secure', 'partly', 'weak'];

export interface TableRow extends PupilResult {
  /** In a live class: where the pupil is now, and what a press on their name does. */
  now?: unknown;
  open?(): void;
}

export function countEndings({
  outcomes,
}: Result): Record<'deduced' | 'guessed' | 'shown', number> {
  const count = (wanted: string): number =>
    outcomes.filter(({ ending }) => ending === wanted).length;
  return { deduced: count('deduced'), guessed: count('guessed'), shown: count('shown') };
}

function skillCell({ skills }: Result, skill: Skill): TemplateResult {
  const record = skills[skill];
  if (!record) return html`<td class="skill"><span class="unseen">${t('notMet')}</span></td>`;
  const [standing, total] = [standingOf(record), totalOf(record)];
  const told = `${translateShared(`standing.${standing}`)}. ${t('marks', { ...record })}`;
  return html`<td class="skill ${standing}" data-skill=${skill} title=${told}>
    ${standingSign(standing)}<span aria-hidden="true"
      >${total ? `${record.alone}/${total}` : t('stuck')}</span
    >
    <span class="unseen">${told}</span>
  </td>`;
}

function pupilRow(row: TableRow, isLive: boolean): TemplateResult {
  const { outcomes, planned, open, now } = row;
  const [lacked, endings] = [lackedSkill(row), Object.entries(countEndings(row))];
  const name = html`<bdi>${row.name || t('noName')}</bdi>`;
  return html`<tr>
    <th scope="row">${open ? html`<button @click=${open}>${name}</button>` : name}</th>
    ${isLive ? html`<td class="now">${now}</td>` : nothing}
    <td class="number">${t('of', { done: outcomes.length, planned })}</td>
    <td class="number score">${outcomes.length ? meanScore(row) : nothing}</td>
    <td class="how">
      ${endings.map(([ending, count]) => (count ? html`<span>${t(`ended.${ending as 'shown'}`, { count })}</span> ` : nothing))}
    </td>
    ${SKILLS.map((skill) => skillCell(row, skill))}
    <td class="needs">${lacked && skillName(lacked)}</td>
  </tr>`;
}

/** Pupils by skills. Each cell has a sign and numbers, so that it reads without its colour. */
export function classTable(rows: readonly TableRow[]): TemplateResult {
  const isLive = rows.some(({ open }) => open);
  const weakIn = (skill: Skill): number =>
    rows.filter(({ skills }) => skills[skill] && standingOf(skills[skill]) === 'weak').length;
  return html`<div class="scroller" role="region" tabindex="0" aria-label=${t('table')}>
      <table class="class-table">
        <thead>
          <tr>
            <th scope="col">${t('pupil')}</th>
            ${isLive ? html`<th scope="col" class="now">${t('now')}</th>` : nothing}
            <th scope="col">${t('done')}</th>
            <th scope="col">${t('score')}</th>
            <th scope="col">${t('how')}</th>
            ${SKILLS.map((skill) => html`<th scope="col" class="skill" title=${skillMeaning(skill)}>${skillName(skill)}</th>`)}
            <th scope="col">${t('needs')}</th>
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => pupilRow(row, isLive))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">${translateShared('standing.weak')}</th>
            ${isLive ? html`<td class="now"></td>` : nothing}
            <td colspan="3"></td>
            ${SKILLS.map((skill) => html`<td class="skill">${weakIn(skill)}</td>`)}
            <td></td>
          </tr>
        </tfoot>
      </table>
    </div>
    <p class="legend small">
      ${STANDINGS.map((each) => html`<span class=${each}>${standingSign(each)} ${translateShared(`standing.${each}`)}</span>`)}
      ${t('legend')}
    </p>`;
}
