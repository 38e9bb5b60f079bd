import {
  answerOf,
  playersAfter,
  showingsOf,
  type Entry,
  type Notes,
} from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { button, question } from '../../base/controls.js';
import { deckPicker } from '../../clue-shared/deck-picker.js';
import { renderAnswers, showingsIn } from './answers.js';
import { refusal, toggled } from './form-parts.js';
import type { NotebookContext, EntryDraft } from './context.js';

const FACTS = ['has', 'lacks', 'hasOneOf'] as const;

const isTheory = ({ type }: Pick<Entry, 'type'>): boolean =>
  type === 'suggestion' || type === 'accusation';

/** A suggestion is the next player's who is still in; an accusation is most often the last asker's. */
export function blankEntry({ players, entries }: Notes, type: Entry['type']): EntryDraft {
  const turns = entries.filter((entry) => isTheory(entry) && entry.player);
  const last = turns.at(-1)?.player;
  const order = last ? playersAfter(players, last) : players.map(({ name }) => name);
  if (last && type === 'accusation') order.unshift(last);
  const isIn = (name: string): boolean =>
    !turns.some((entry) => entry.type === 'accusation' && entry.player === name);
  return { type, player: order.find(isIn) ?? last, cards: [] };
}

export function draftOf(entry: Entry, index: number): EntryDraft {
  const { type, player, cards } = entry;
  return {
    index,
    type,
    player,
    cards,
    showings: entry.type === 'suggestion' ? showingsOf(entry) : undefined,
  };
}

function saveEntry(context: NotebookContext, notes: Notes, draft: EntryDraft): void {
  const { t } = context;
  const { index = notes.entries.length, type, player, showings } = draft;
  const kinds = Object.values(notes.categories);
  const cards = kinds.flat().filter((card) => draft.cards.includes(card));
  const whole = kinds.every((kind) => kind.some((card) => cards.includes(card)));
  // Notation can rule out a part of a solution, with nobody accusing.
  if (isTheory(draft) && player && !whole) return context.show({ refusal: t('needCards') });
  if (!cards.length) return context.show({ refusal: t('needCard') });
  if (type === 'suggestion' && !showings) return context.show({ refusal: t('needShower') });
  const entries = [...notes.entries];
  entries[index] = {
    type,
    player,
    cards,
    ...(type === 'suggestion' && answerOf(showings ?? [], notes.everyoneShows)),
  } as Entry;
  context.act(() => context.store.change({ ...notes, entries }), t('noted', { number: index + 1 }));
}

export function renderComposer(
  context: NotebookContext,
  notes: Notes,
  draft: EntryDraft,
): TemplateResult {
  const { t } = context;
  const { index, type, cards } = draft;
  const set = (change: Partial<EntryDraft>): void => {
    const entry = { ...draft, ...change };
    context.show({ entry: { ...entry, showings: showingsIn(notes, entry) } });
  };
  const press = (card: string, kind: readonly string[]): void =>
    set({
      cards: isTheory(draft)
        ? [...cards.filter((each) => !kind.includes(each)), card]
        : toggled(cards, card),
    });
  const noteOn = (card: string): string | undefined =>
    notes.hand.includes(card) ? t('yours') : notes.faceUp?.includes(card) ? t('faceUp') : undefined;
  const close = (): void => context.show({ entry: undefined });
  const number = (index ?? notes.entries.length) + 1;
  const remove = (): void =>
    context.act(
      () =>
        context.store.change({
          ...notes,
          entries: notes.entries.filter((_, at) => at !== index),
        }),
      t('removed', { number }),
    );
  const who = t(type === 'suggestion' ? 'asker' : type === 'accusation' ? 'accuser' : 'holder');
  return html`<div
    class="composer stack picking"
    part="composer"
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && close()}
  >
    <h3 tabindex="-1" data-first>
      ${t('entryNumber', { number })}
      <span class="muted">${t(isTheory(draft) ? `type.${type}` : 'addFact')}</span>
    </h3>
    ${question(
      'player',
      who,
      notes.players.map(({ name }) => [name, name] as const),
      draft.player,
      (player) => set({ player }),
    )}
    ${
      isTheory(draft)
        ? nothing
        : question<Entry['type']>(
            'type',
            t('fact'),
            FACTS.map((fact) => [fact, t(`type.${fact}`)] as const),
            type,
            (type) => set({ type }),
          )
    }
    ${deckPicker(context.names, notes.categories, cards, noteOn, press)}
    ${type === 'suggestion' ? renderAnswers(context, notes, draft, (showings) => set({ showings })) : nothing}
    ${refusal(context)}
    <div class="row answers ending">
      ${button('cancel', t('cancel'), close)}
      ${index === undefined ? nothing : button('delete', t('remove'), remove)}
      ${button('keep', t('keep'), () => saveEntry(context, notes, draft), true)}
    </div>
  </div>`;
}
