// From a typed code or a link to a place in a live class.
import { CODE_LENGTHS, readClassCode, spacedClassCode } from '@deerstalker/core/classroom';
import { TOKEN } from '@deerstalker/core/online';
import { RecordError } from '@deerstalker/core/engine';
import { html, nothing } from 'lit';
import * as v from 'valibot';
import { keep, listKept } from '../classroom/kept.js';
import { post } from '../classroom/requests.js';
import { describeError } from '../form-error.js';
import { fault } from '../page.js';
import { keepForm, keptForm } from '../tab-storage.js';
import { showClass } from './class-page.js';
import type { Membership } from './class-session.js';
import { renderCard } from './frame.js';
import { nameButtons, nameForm, oneFieldForm } from './name-form.js';
import { t } from './words.js';

function drawToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One for the life of the page, so that a join that is sent again adds one pupil. */
const newToken = drawToken();

function enter(membership: Membership): void {
  const { code, token } = membership;
  const key = `member/${code}/${token}`;
  let keptName: string | undefined;
  keepForm(`member/${code}`, { token });
  history.replaceState(null, '', `#class=${code}`);
  showClass(membership, {
    remember(name) {
      if (name !== keptName) keep(key, (keptName = name));
    },
    leave() {
      keep(key);
      keepForm(`member/${code}`, {});
      location.reload();
    },
  });
}

const join = (code: string, name?: string): Promise<{ code: string; id?: number }> =>
  post('/join', { code, token: newToken, name });

function askName(code: string, problem?: string): void {
  const here = listKept(`member/${code}/`, v.string());
  const pick = (index: number): void => enter({ code, token: here[index]?.[0] as string });
  const send = (name: string): void => {
    if (!name) return askName(code, t('needName'));
    join(code, name).then(
      () => enter({ code, token: newToken }),
      (error) => askName(code, describeError(error)),
    );
  };
  history.replaceState(null, '', `#class=${code}`);
  renderCard(t('classNumber', { code: spacedClassCode(code) }), [
    here.length
      ? html`<h2>${t('carryOn')}</h2>
          ${nameButtons(
            here.map(([, name]) => name),
            pick,
          )}`
      : nothing,
    nameForm(send),
    fault(problem),
    html`<p class="small">${t('joinedBefore')} <a href="#class=">${t('typeCode')}</a></p>`,
  ]);
}

function askCode(typed: string, problem?: string): void {
  const input = html`<input name="code" inputmode="numeric" autocomplete="off" value=${typed} />`;
  renderCard(t('joinClass'), [oneFieldForm(input, t('classCode'), tryCode), fault(problem)]);
}

function tryCode(typed: string): void {
  const code = readClassCode(typed);
  if (!code) return askCode(typed, t('badCode', CODE_LENGTHS));
  const { token } = keptForm(`member/${code}`) as Partial<Membership>;
  if (token) return enter({ code, token });
  // Someone who is in already needs no leave to come back, though the class is locked.
  if (listKept(`member/${code}/`, v.string()).length) return askName(code);
  join(code).then(
    (found) => (found.id ? enter({ code: found.code, token: newToken }) : askName(code)),
    (error) => askCode(typed, describeError(error)),
  );
}

/** @param token from a pupil's personal link */
export function openClass(typed: string, token: string | null): void {
  const code = readClassCode(typed);
  if (token === null) return typed ? tryCode(typed) : askCode('');
  if (!code || !TOKEN.test(token)) throw new RecordError('cut-off', 'it is not a personal link');
  enter({ code, token });
}
