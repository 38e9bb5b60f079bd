import { html, nothing, type TemplateResult } from 'lit';
import { picture } from '../../base/controls.js';
import { listOf } from '../../i18n/language.js';
import { characterArt } from './art/people.js';
import { nameCardBriefly, type WebScene } from './scene.js';

/** What Mycroft's power shows, if the viewer has it. */
export function foresight(scene: WebScene): string[] {
  const cards = scene.view.foreseen.map((card) => nameCardBriefly(scene, card));
  return cards.length ? [scene.say('foreseen', { cards: listOf(scene.language, cards) })] : [];
}

export function renderTeam(scene: WebScene): TemplateResult {
  const { view, say } = scene;
  return html`<div class="stack team">
    ${foresight(scene).map((line) => html`<b>${line}</b>`)}
    ${view.pieces.map(
      ({ character, kidnapped }, index) =>
        html`<div class="member">
          ${picture(characterArt(character))}
          <p>
            <b>${say(character)}</b>
            ${kidnapped ? html`<b class="fault">${say('kidnapped')}</b>` : nothing}<br />
            ${say(`power.${character}`)}
            ${view.players === 2 && index === 2 ? say('shared') : nothing}
          </p>
        </div>`,
    )}
    <p class="muted">${say('legend')}</p>
  </div>`;
}
