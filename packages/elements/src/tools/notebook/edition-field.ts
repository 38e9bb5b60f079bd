import { CLASSIC_DECK } from '@deerstalker/core/clue';
import { editionWith, usesDeck, type Categories } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, field, select } from '../../base/controls.js';
import { PETS } from '../../clue-shared/decks.js';
import { EDITIONS } from '../../clue-shared/editions.js';
import { cardsDraftOf } from './card-editor.js';
import type { NotebookContext, SetupDraft } from './context.js';
import { counterpartIn } from './renaming.js';
import type { ClueNotebookKey } from './words.js';

/** Whether these cards are an edition in which everyone who can shows a card. */
export const showsAll = (categories: Categories): boolean | undefined =>
  editionWith({ categories }, CLASSIC_DECK)?.everyoneShows;

const shapeOf = (deck: Categories): string => `${Object.values(deck).map(({ length }) => length)}`;

/** The cards that are chosen stay so, where the edition only renames them. */
function withEdition(draft: SetupDraft, categories: Categories): SetupDraft {
  if (shapeOf(categories) === shapeOf(draft.categories)) {
    const cardOf = counterpartIn(categories, draft.categories);
    return { ...draft, categories, hand: draft.hand.map(cardOf), faceUp: draft.faceUp.map(cardOf) };
  }
  const seats = draft.seats.map((seat) => ({ ...seat, cards: undefined }));
  return { ...draft, categories, everyoneShows: showsAll(categories), seats, hand: [], faceUp: [] };
}

/** Which box is on the table. Once there are entries, only the cards' names can change. */
export function editionField(context: NotebookContext, draft: SetupDraft): TemplateResult {
  const { t, deck, show } = context;
  const isUnderWay = !!draft.editing?.entries.length;
  const editions = Object.entries(EDITIONS).filter(([, categories]) => {
    const isAlike = shapeOf(categories) === shapeOf(draft.categories);
    return !isUnderWay || (isAlike && (draft.everyoneShows || !showsAll(categories)));
  });
  const [chosen = 'own'] = editions.find(([, categories]) => usesDeck(draft, { categories })) ?? [];
  const options = [...editions.map(([name]) => name), ...(chosen === 'own' ? [chosen] : [])].map(
    (name) => [name, t(`edition.${name}` as ClueNotebookKey)] as const,
  );
  const choose = (name: string): void =>
    show({ setup: withEdition(draft, EDITIONS[name] ?? draft.categories) });
  // A page with a deck of its own, which may be for children, is not offered the murders.
  const isFixed =
    options.length < 2 || (!!deck && !editionWith({ categories: deck }, CLASSIC_DECK));
  const editCards = (): void =>
    show({ dialog: 'cards', cards: cardsDraftOf(context, draft.categories) });
  return html`<div class="stack edition">
    ${isFixed ? nothing : field(t('edition'), select(t('edition'), options, chosen, choose))}
    <div class="field">
      <label class="rule">
        <input
          type="checkbox"
          data-action="everyoneShows"
          .checked=${live(!!draft.everyoneShows)}
          ?disabled=${isUnderWay || !!showsAll(draft.categories)}
          @change=${() => show({ setup: { ...draft, everyoneShows: !draft.everyoneShows } })}
        />
        ${t('everyoneShows')}
      </label>
      ${usesDeck(draft, { categories: PETS }) ? nothing : button('cards', t('cards'), editCards)}
    </div>
  </div>`;
}
