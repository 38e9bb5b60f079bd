import { HEIRS, countIntents } from '@deerstalker/core/dead-end';
import { html, nothing, type TemplateResult } from 'lit';
import { picture } from '../../base/controls.js';
import { heirArt } from './art/heirs.js';
import { rivalArt } from './art/rivals.js';
import { NOTES, type DeadEndScene } from './scene.js';

/** "Who is playing whom?": only what everyone saw. */
export function renderEvidence(scene: DeadEndScene): TemplateResult {
  const { view, t, names } = scene;
  if (scene.setting(NOTES) === 'none') return html`<p class="muted">${t('evidenceOff')}</p>`;
  const intents = countIntents(view);
  const cell = ({ door, trap }: { door: number; trap: number }): TemplateResult =>
    html`<td>
      <span aria-hidden="true"
        ><b>${door ? `▲${door}` : nothing}</b> <i>${trap ? `▼${trap}` : nothing}</i></span
      >
      <span class="unseen">${t('leanings', { door, trap })}</span>
    </td>`;
  return html`<h3>${t('notes')}</h3>
    <p class="muted">${t('evidenceKey')}</p>
    <table class="evidence">
      <tr>
        <th scope="col">${t('heir')}</th>
        ${names.map(
          (name, seat) =>
            html`<th scope="col" title=${name}>
              ${picture(rivalArt(seat))}<span class="unseen">${name}</span>
            </th>`,
        )}
      </tr>
      ${HEIRS.filter((heir) => view.pawns[heir]).map(
        (heir) =>
          html`<tr>
            <th scope="row"><span>${picture(heirArt(heir))}${t(heir)}</span></th>
            ${intents[heir].map(cell)}
          </tr>`,
      )}
    </table>`;
}
