import { splitPicture, type Categories } from '@deerstalker/core/deduction';
import { pictureChoices, picturePicker } from '@deerstalker/elements/card-pictures';
import { html, nothing, type TemplateResult } from 'lit';
import type { DeckChoice } from './deck-choice.js';
import { translateDeck as t } from './form-error.js';
import { language } from './page.js';

type Shape = DeckChoice['shape'];

/** The name of the card whose picture is being picked. */
let picking: string | undefined;

/** The deck's cards as they will be drawn. Pressing one opens our pictures under its kind. */
export function deckPictures(
  deck: Categories,
  { pictures = [] }: Shape,
  reshape: (shape: Shape) => void,
): TemplateResult {
  const choices = pictureChoices(deck, language);
  const open = (name: string): void => {
    picking = picking === name ? undefined : name;
    reshape({});
  };
  const pick = (name: string, picture: string): void => {
    // The picker goes, and would take the focus with it.
    document.querySelector<HTMLElement>('.deck-pictures [aria-expanded=true]')?.focus();
    picking = undefined;
    reshape({ pictures: [...pictures.filter(([other]) => other !== name), [name, picture]] });
  };
  const kind = (cards: readonly string[]): TemplateResult => {
    const opened = cards.find((card) => splitPicture(card).name === picking);
    return html`<ul>
        ${cards.map((card) => {
          const { name, label, art } = choices(card);
          return html`<li>
            <button aria-label=${label} aria-expanded=${card === opened} @click=${() => open(name)}>
              ${art}${name}
            </button>
          </li>`;
        })}
      </ul>
      ${opened ? picturePicker(language, choices(opened), (picture) => pick(choices(opened).name, picture)) : nothing}`;
  };
  return html`<details class="deck-pictures">
    <summary>${t('pictures')}</summary>
    <p>${t('picturesNote')}</p>
    ${Object.values(deck).map(kind)}
  </details>`;
}
