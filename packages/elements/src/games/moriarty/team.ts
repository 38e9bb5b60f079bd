import { html, nothing, type TemplateResult } from 'lit';
import { picture } from '../../base/controls.js';
import { listOf } from '../../i18n/language.js';
import { characterArt } from './art/people.js';
import { nameCardBriefly, type MoriartyScene } from './scene.js';

/** What Mycroft's power shows, if the viewer has it. */
export function foreseenLines(scene: MoriartyScene): string[] {
  const cards = scene.view.foreseen.map((card) => nameCardBriefly(scene, card));
  return cards.length ? [scene.t('foreseen', { cards: listOf(scene.language, cards) })] : [];
}

export function renderTeam(scene: MoriartyScene): TemplateResult {
  const { view, t } = scene;
  return html`<div class="stack team">
    ${foreseenLines(scene).map((line) => html`<b>${line}</b>`)}
    ${view.pieces.map(
      ({ character, kidnapped }, index) =>
        html`<div class="member">
          ${picture(characterArt(character))}
          <p>
            <b>${t(character)}</b>
            ${kidnapped ? html`<b class="fault">${t('kidnapped')}</b>` : nothing}<br />
            ${t(`power.${character}`)} ${view.players === 2 && index === 2 ? t('shared') : nothing}
          </p>
        </div>`,
    )}
    <p class="muted">${t('legend')}</p>
  </div>`;
}
