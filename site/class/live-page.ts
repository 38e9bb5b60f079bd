import {
  isSameName,
  pupilResultOf,
  spacedClassCode,
  weakestSkill,
} from '@deerstalker/core/classroom';
import type { PupilRow, TeacherRequest } from '@deerstalker/core/classroom';
import { html, nothing, type TemplateResult } from 'lit';
import { linkBox } from '../classroom/link-box.js';
import { classLink, dropFromAddress, teacherLink } from '../classroom/links.js';
import { listOf, skillName } from '../classroom/names.js';
import { forgetClass, keepClass, keptClass } from '../classroom/teacher-storage.js';
import { t as translateShared } from '../classroom/words.js';
import { describeError } from '../form-error.js';
import { copyBox, fault, language, localNotice, renderPage, SITE } from '../page.js';
import { gridDialog } from './grid-dialog.js';
import { renderGroups } from './groups.js';
import { LiveClass } from './live-class.js';
import type { LiveContext, Opened } from './live-context.js';
import { renderNewWork } from './new-work.js';
import { renderReport } from './report.js';
import { t } from './words.js';

function whereIs(live: LiveClass, pupil: PupilRow): TemplateResult {
  const { puzzles, from, own } = pupil;
  const status = live.statusOf(pupil);
  const { split } = live.settings ?? {};
  const number = (split?.groups.findIndex(({ pupils }) => pupils.includes(pupil.id)) ?? -1) + 1;
  if (number && status !== 'away')
    return html`${translateShared(split?.kind === 'teams' ? 'team' : 'table', { number })}`;
  const place = { number: puzzles.length - from };
  const task = own.skill ? skillName(own.skill) : own.level && t('atLevel', { level: own.level });
  return html`<span data-status=${status}>${t(`status.${status}`, place)}</span>
    ${task ? html`<small>${task}</small>` : nothing}`;
}

function toolbar({ live, settings, send }: LiveContext): TemplateResult {
  const { code } = live;
  const { isPaused, isLocked } = settings;
  return html`<div class="toolbar">
    <h2>
      <bdi>${keptClass(code)?.title || t('class')}</bdi>
      <span class="digits" id="class-code">${spacedClassCode(code)}</span>
    </h2>
    <p class="actions">
      <a
        class="button"
        id="projector"
        href=${teacherLink({ class: code, show: 'join' })}
        target="_blank"
        >${t('projector')}</a
      >
      <button
        class="quiet"
        name="pause"
        aria-pressed=${isPaused}
        @click=${() => send({ type: 'pause', isOn: !isPaused })}
      >
        ${t(isPaused ? 'resume' : 'pause')}
      </button>
      <button
        class="quiet"
        name="lock"
        aria-pressed=${isLocked}
        @click=${() => send({ type: 'lock', isOn: !isLocked })}
      >
        ${t(isLocked ? 'unlock' : 'lock')}
      </button>
    </p>
  </div>`;
}

function invitation({ live }: LiveContext): TemplateResult {
  return html`<p>${t('invite', { site: SITE.replace(/^https?:\/\/|\/$/g, '') })}</p>
    ${localNotice()} ${linkBox('invitation', t('pupilsLink'), classLink(live.code))}`;
}

function privateLink({ live, send }: LiveContext): TemplateResult {
  const { code, token, expiresAt } = live;
  const remove = async (): Promise<void> => {
    if (confirm(t('deleteNote')) && (await send({ type: 'delete' }))) forgetClass(code);
  };
  const date = new Date(expiresAt).toLocaleDateString(language, { dateStyle: 'long' });
  return html`<p>${t('privateNote')}</p>
    <details>
      <summary>${t('showPrivate')}</summary>
      ${copyBox('private', t('private'), teacherLink({ class: code, teacher: token }))}
    </details>
    <p>${t('expires', { date })}</p>
    <button class="quiet" name="delete" @click=${remove}>${t('delete')}</button>`;
}

/** @param linked the token in a private link */
export function openLiveClass(code: string, linked: string | null): void {
  const token = linked ?? keptClass(code)?.token;
  if (!token) return renderPage('results', fault(t('needPrivate')));
  const live = new LiveClass(code, token, follow);
  let opened: Opened | undefined;
  let problem: string | undefined;
  let news: string | undefined;
  let isDue = false;
  let hadTrouble = false;
  let isTokenKept = !linked;

  function follow(): void {
    // What failed while the server was away need not be said once it is back.
    if (hadTrouble && !live.trouble) problem = undefined;
    hadTrouble = !!live.trouble;
    // Marks come faster than a screen is drawn.
    if (!isDue) requestAnimationFrame(draw);
    isDue = true;
  }

  async function send<Answer>(request: TeacherRequest): Promise<Answer | undefined> {
    problem = news = undefined;
    const answer = await live
      .ask<Answer>(request)
      .catch((error) => void (problem = describeError(error)));
    draw();
    return answer;
  }

  function open(wanted?: Opened): void {
    [opened, problem] = [wanted, wanted && opened ? problem : undefined];
    draw();
  }

  function absentNames(): string[] {
    const hasJoined = (name: string): boolean =>
      [...live.pupils.values()].some((each) => isSameName(each.name, name));
    return live.settings?.listed.flatMap(({ name }) => (hasJoined(name) ? [] : name)) ?? [];
  }

  function report(): TemplateResult {
    const rows = [...live.pupils.values()]
      .sort((one, other) => one.name.localeCompare(other.name, language))
      .map((pupil) => ({
        ...pupilResultOf(pupil),
        now: whereIs(live, pupil),
        open: () => open({ pupil: pupil.id }),
      }));
    const setDrills = async (): Promise<void> => {
      if (await send({ type: 'setDrills' }))
        news = t('drillsSet', { count: rows.filter(weakestSkill).length });
      draw();
    };
    return renderReport({
      rows,
      missing: absentNames(),
      setDrills,
      projectorLink: (show) => teacherLink({ class: code, show }),
    });
  }

  function content(context: LiveContext): TemplateResult {
    const statuses = [...live.pupils.values()].map((pupil) => live.statusOf(pupil));
    const count = (wanted: string): number => statuses.filter((status) => status === wanted).length;
    const counts = { joined: statuses.length, stuck: count('stuck'), finished: count('finished') };
    const absent = absentNames();
    const section = (heading: string, body: unknown): TemplateResult =>
      html`<section class="unprinted">
        <h3 class="step">${heading}</h3>
        ${body}
      </section>`;
    return html`${toolbar(context)}
      <div class="alerts unprinted">
        ${fault(live.trouble && `${live.trouble.message} ${t('retrying')}`)}
        ${opened ? nothing : fault(problem)}
        <div role="status">${news ? html`<p class="notice">${news}</p>` : nothing}</div>
      </div>
      <p id="headcount">${t(statuses.length ? 'headcount' : 'nobodyYet', counts)}</p>
      ${absent.length ? html`<p class="small unprinted">${t('notJoined', { names: listOf(absent) })}</p>` : nothing}
      ${statuses.length ? report() : invitation(context)}
      ${section(t('groups'), renderGroups(context))} ${section(t('work'), renderNewWork(context))}
      ${statuses.length ? section(t('pupilsLink'), invitation(context)) : nothing}
      ${section(t('private'), privateLink(context))} ${gridDialog(context, opened)}`;
  }

  function draw(): void {
    const { settings, ended, trouble } = live;
    isDue = false;
    if (ended)
      return renderPage('results', fault(ended.reason === 'no-class' ? t('gone') : ended.message));
    if (!settings)
      return renderPage(
        'results',
        html`<p role="status">${trouble?.message} ${t('connecting')}</p>`,
      );
    // Only now that the server has taken it, so that a damaged link cannot replace a good one.
    if (!isTokenKept && keepClass(code, live.token)) dropFromAddress('teacher');
    isTokenKept = true;
    renderPage('results', content({ live, settings, send, problem, open, redraw: draw }));
  }

  draw();
}
