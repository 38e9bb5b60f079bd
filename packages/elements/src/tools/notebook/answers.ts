import { playersAfter, type Notes, type Showing } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { question, toggle } from '../../base/controls.js';
import type { EntryDraft, NotebookContext } from './context.js';

/** The draft's showings in turn order, less the asker's own and any card no longer asked for. */
export function showingsIn({ players }: Notes, draft: EntryDraft): EntryDraft['showings'] {
  const { player = '', cards, showings } = draft;
  if (!showings?.length) return showings;
  const kept = playersAfter(players, player)
    .flatMap((name) => showings.find(({ shower }) => shower === name) ?? [])
    .map(({ shower, shown }) => (shown && cards.includes(shown) ? { shower, shown } : { shower }));
  return kept.length ? kept : undefined;
}

/** Who showed a card for a suggestion, and which. */
export function renderAnswers(
  { t, names }: NotebookContext,
  notes: Notes,
  draft: EntryDraft,
  set: (showings: EntryDraft['showings']) => void,
): TemplateResult {
  const { everyoneShows } = notes;
  const { player = '', showings = [] } = draft;
  const cards = Object.values(notes.categories)
    .flat()
    .filter((card) => draft.cards.includes(card))
    .map((card) => [card, names.card(card, 'short')] as const);
  const showerButton = (name: string): TemplateResult => {
    const others = showings.filter(({ shower }) => shower !== name);
    const isOn = others.length < showings.length;
    const press = (): void => {
      if (!isOn) set([...(everyoneShows ? others : []), { shower: name }]);
      else if (everyoneShows) set(others.length ? others : undefined);
    };
    return toggle(`shower ${name}`, name, isOn, press);
  };
  const whichCard = ({ shower, shown }: Showing): TemplateResult => {
    // Two players cannot show the same card.
    const choose = (card?: string): void =>
      set(
        showings.map((each) => {
          if (each.shower === shower) return { shower, shown: card };
          return each.shown === card ? { shower: each.shower } : each;
        }),
      );
    const form = shower === notes.reader ? 'you' : undefined;
    const [action, title] = everyoneShows
      ? [`shown ${shower}`, t('shownBy', { name: shower, form })]
      : ['shown', t('shown')];
    const options = [...cards, [undefined, t('unseen')] as const];
    return question<string | undefined>(action, title, options, shown, choose);
  };
  // With several showers, a question for each would fill a phone's screen.
  const maySee = ({ shower, shown }: Showing): boolean =>
    !everyoneShows || !!shown || [undefined, player, shower].includes(notes.reader);
  const title = t(everyoneShows ? 'showers' : 'shower');
  return html`<div role="group" aria-label=${title}>
      <h4>${title}</h4>
      <div class="row answers">
        ${playersAfter(notes.players, player).map(showerButton)}
        ${toggle('shower none', t('nobody'), draft.showings?.length === 0, () => set([]))}
      </div>
    </div>
    ${cards.length ? showings.filter(maySee).map(whichCard) : nothing}`;
}
