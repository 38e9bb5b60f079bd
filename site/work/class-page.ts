import type { PupilView, TableView } from '@deerstalker/core/classroom';
import { resultOf } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { linkBox } from '../classroom/link-box.js';
import { pupilLink } from '../classroom/links.js';
import { GAME_TAGS, listOf } from '../classroom/names.js';
import { puzzleView } from '../classroom/puzzle-view.js';
import { t as translateShared } from '../classroom/words.js';
import { fault, language } from '../page.js';
import { ClassSession, type Membership } from './class-session.js';
import { card, pupilHeader, renderCard, renderFrame } from './frame.js';
import { scoreLine, skillList } from './summary.js';
import { t } from './words.js';

interface Device {
  /** Called with each view, so that the device can offer this pupil by name. */
  remember(name: string): void;
  /** Takes the pupil off this device. */
  leave(): void;
}

function tableFrame({ game, table, number }: TableView, token: string): unknown {
  const element = GAME_TAGS[game] as string;
  const address = `play.html?${new URLSearchParams({ element, lang: language })}#${element}-table=${table}&seat=${token}`;
  return keyed(
    table,
    html`<iframe
      title=${translateShared('table', { number })}
      src=${address}
      allow="fullscreen"
    ></iframe>`,
  );
}

export function showClass(membership: Membership, device: Device): void {
  const session = new ClassSession(membership, draw);
  let page: 'puzzle' | 'summary' | 'menu' = 'puzzle';
  /** Where the work began that the page was opened for. New work returns to the puzzle. */
  let shownFrom = -1;

  function show(wanted: typeof page): void {
    page = wanted;
    draw();
  }

  function menu(): TemplateResult {
    const link = pupilLink({ class: membership.code, pupil: membership.token });
    return card(
      t('otherDevice'),
      html`<p>${t('otherDeviceNote')}</p>
        ${linkBox('personal', t('personalLink'), link)}
        <p>${t('leaveNote')}</p>
        <button class="quiet" name="leave" ?disabled=${session.hasUnsent} @click=${device.leave}>
          ${t('leave')}
        </button>`,
    );
  }

  function ownWork({ planned, hasPictures }: PupilView): unknown {
    const { attempt, work } = session;
    const result = resultOf(work);
    const isDone = result.outcomes.length >= planned;
    if (isDone && (page === 'summary' || !attempt)) {
      const note = html`<p role="status">${t(session.hasUnsent ? 'sending' : 'teacherHasIt')}</p>`;
      return card(t('allDone'), [scoreLine(result, planned), note, skillList(result)]);
    }
    if (!attempt || session.isDealing)
      return card(
        t('title'),
        html`<p role="status">${t(session.trouble ? 'dealingLater' : 'dealing')}</p>`,
      );
    const onward = isDone
      ? { label: t('finish'), go: () => show('summary') }
      : { label: t('next'), go: () => session.next() };
    const title = t('puzzleOf', { number: work.length, planned });
    return puzzleView({ attempt, role: 'pupil', title, hasPictures, onward });
  }

  function activity(view: PupilView): unknown {
    const { group, hasPictures } = view;
    if (group?.kind === 'table') return tableFrame(group, membership.token);
    if (!group || !session.shared) return ownWork(view);
    const answer = (cards: string[]): void => session.answerForTeam(cards);
    const title = translateShared('team', { number: group.number });
    return puzzleView({ attempt: session.shared, role: 'member', title, hasPictures, answer });
  }

  function noteOf({ group, name }: PupilView): string | undefined {
    if (session.trouble) return t('offline');
    if (group?.kind !== 'team') return group && translateShared('table', { number: group.number });
    return t('teamWith', { names: listOf(group.members.filter((each) => each !== name)) });
  }

  function draw(): void {
    const { view, trouble, ended, work } = session;
    if (ended) {
      const why = ended.reason === 'not-member' ? t('signedOut') : ended.message;
      const isGone = ['not-member', 'no-class'].includes(ended.reason);
      const again = html`<button name="leave" @click=${device.leave}>${t('joinAgain')}</button>`;
      return renderCard(t('title'), [fault(why), isGone ? again : nothing]);
    }
    if (!view)
      return renderCard(
        t('title'),
        html`<p role="status">${trouble?.message} ${t('connecting')}</p>`,
      );
    if (view.from !== shownFrom) [shownFrom, page] = [view.from, 'puzzle'];
    device.remember(view.name);
    const button =
      page === 'menu'
        ? { name: 'back', label: t('back'), press: () => show('puzzle') }
        : { name: 'me', label: t('me'), press: () => show('menu') };
    const cover = view.isPaused
      ? card(t('paused'), html`<p role="alert">${t('pausedNote')}</p>`)
      : page === 'menu' && menu();
    renderFrame(
      t('title'),
      pupilHeader({ name: view.name, note: noteOf(view), work, planned: view.planned, button }),
      html`${cover || nothing}
        <div ?hidden=${!!cover}>${activity(view)}</div>`,
    );
  }

  draw();
}
