import { CATEGORIES, type Card, type Category } from '@deerstalker/core/clue';
import { ofType } from '@deerstalker/core/engine';
import { html, type TemplateResult } from 'lit';
import { rove } from '../../base/focus.js';
import { cardButton } from '../../base/card.js';
import { faceOf, type ClueBoardTypes, type ClueScene } from './scene.js';

type Draft = ClueBoardTypes['draft'];

/** What is being picked. On entering a room, the suggestion opens by itself. */
export function draftOf({ draft, view }: ClueScene): Draft | undefined {
  return draft ?? (view.phase === 'suggesting' ? { kind: 'suggest', picked: {} } : undefined);
}

export function categoriesOf({ kind }: Draft): Category[] {
  return kind === 'suggest' ? ['suspect', 'weapon'] : ['suspect', 'weapon', 'room'];
}

function noteOn({ view, t }: ClueScene, card: Card): string | undefined {
  if (view.hand.includes(card)) return t('yours');
  return view.log.some((entry) => entry.type === 'show' && entry.card === card)
    ? t('wasSeen')
    : undefined;
}

function cardRow(scene: ClueScene, draft: Draft, category: Category): TemplateResult {
  const cards: readonly Card[] = CATEGORIES[category];
  const picked = draft.picked[category];
  return html`<div
    class="cards picking ${draft.kind} ${category}"
    role="group"
    aria-label=${scene.t(category)}
    @keydown=${rove}
  >
    ${cards.map((card) =>
      cardButton(
        { ...faceOf(scene, card, 'short'), note: noteOn(scene, card) },
        () => scene.setDraft({ ...draft, picked: { ...draft.picked, [category]: card } }),
        { chosen: card === picked, tabStop: card === (picked ?? cards[0]) },
      ),
    )}
  </div>`;
}

export function renderPicker(scene: ClueScene): unknown {
  const draft = draftOf(scene);
  if (draft) return categoriesOf(draft).map((category) => cardRow(scene, draft, category));
  const shows = ofType(scene.moves, 'show');
  if (!shows.length) return undefined;
  return html`<h3>${scene.t('showOnly', scene.who(scene.view.turn))}</h3>
    <div class="cards large" @keydown=${rove}>
      ${shows.map((move) => cardButton(faceOf(scene, move.card), () => scene.play(move)))}
    </div>`;
}
