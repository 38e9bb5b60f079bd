import { CATEGORIES, type Card, type Category } from '@deerstalker/core/clue';
import { isObject } from '@deerstalker/core/match';
import { html, svg } from 'lit';
import { picture } from '../host/controls.js';
import { renderGrid, type Mark } from '../notebook/grid.js';
import { cardArt } from './art/card-art.js';
import { suspectOf, type ClueScene } from './scene.js';

const CYCLE: (Mark | undefined)[] = [undefined, 'no', 'yes', 'maybe'];

const ENVELOPE = svg`<path d="M3 10h42v29H3zl21 17 21-17" fill="#ead8b0" stroke="#2b2118" stroke-width="2" /><circle cx="24" cy="26" r="6" fill="#9c3434" />`;

/** The pad that a person marks by hand. Their marks are their notes, by card and seat. */
export function renderPad(scene: ClueScene): unknown {
  const { view, say, names } = scene;
  if (view.seat === 'spectator') return undefined;
  const marks = isObject(scene.notes) ? scene.notes : {};
  const seats = view.order.filter((seat) => seat !== view.seat);
  const keyOf = (card: string, holder: number): string => `${card} ${seats[holder] ?? 'envelope'}`;
  const markAt = (card: string, holder: number): Mark | undefined =>
    CYCLE.find((mark) => mark === marks[keyOf(card, holder)]);
  const grid = renderGrid({
    sections: Object.entries<readonly Card[]>(CATEGORIES).map(([category, cards]) => ({
      title: say(category as Category),
      cards: cards.map((id) => ({ id, name: say(id, { form: 'short' }) })),
    })),
    holders: [
      ...seats.map((seat) => ({
        name: names[seat] ?? '',
        heading: picture(cardArt(suspectOf(scene, seat))),
      })),
      { name: say('envelope'), heading: picture(ENVELOPE) },
    ],
    cell(card, holder) {
      const mark = markAt(card, holder);
      return { mark, label: say(`mark.${mark ?? 'none'}`) };
    },
    press(card, holder) {
      const next = CYCLE[CYCLE.indexOf(markAt(card, holder)) + 1];
      scene.setNotes({ ...marks, [keyOf(card, holder)]: next });
    },
  });
  return html`${grid}
    <p class="muted">${say('padHelp')}</p>`;
}
