import { playersAfter, type Entry, type Notes } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../base/controls.js';
import { deckPicker, question, refusal, toggled } from './choices.js';
import type { Desk, EntryDraft } from './context.js';

const FACTS = ['has', 'lacks', 'hasOneOf'] as const;

const isTheory = ({ type }: EntryDraft): boolean => type === 'suggestion' || type === 'accusation';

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

function keep(desk: Desk, notes: Notes, draft: EntryDraft): void {
  const { say } = desk;
  const { index = notes.entries.length, type, player, shower, shown } = draft;
  const kinds = Object.values(notes.categories);
  const cards = kinds.flat().filter((card) => draft.cards.includes(card));
  const whole = kinds.every((kind) => kind.some((card) => cards.includes(card)));
  // Notation can rule out a part of a solution, with nobody accusing.
  if (isTheory(draft) && player && !whole) return desk.show({ refusal: say('needCards') });
  if (!cards.length) return desk.show({ refusal: say('needCard') });
  if (type === 'suggestion' && shower === undefined)
    return desk.show({ refusal: say('needShower') });
  const entries = [...notes.entries];
  entries[index] = {
    type,
    player,
    cards,
    ...(type === 'suggestion' && { shower, shown }),
  } as Entry;
  desk.act(() => desk.journal.change({ ...notes, entries }), say('noted', { number: index + 1 }));
}

function answers(
  desk: Desk,
  notes: Notes,
  draft: EntryDraft,
  set: (change: Partial<EntryDraft>) => void,
): TemplateResult {
  const { say, names } = desk;
  const { player = '', shower, shown } = draft;
  const others = playersAfter(notes.players, player).map((name) => [name, name] as const);
  const cards = Object.values(notes.categories)
    .flat()
    .filter((card) => draft.cards.includes(card));
  const options = cards.map((card) => [card, names.card(card, 'short')] as const);
  return html`${question<string | null>('shower', say('shower'), [...others, [null, say('nobody')]], shower, (shower) => set({ shower }))}
  ${shower && cards.length ? question<string | undefined>('shown', say('shown'), [...options, [undefined, say('unseen')]], shown, (shown) => set({ shown })) : nothing}`;
}

export function renderComposer(desk: Desk, notes: Notes, draft: EntryDraft): TemplateResult {
  const { say } = desk;
  const { index, type, cards } = draft;
  const set = (change: Partial<EntryDraft>): void => {
    const entry = { ...draft, ...change };
    if (entry.shower === entry.player) entry.shower = undefined;
    if (!entry.shower || !entry.cards.includes(entry.shown ?? '')) entry.shown = undefined;
    desk.show({ entry });
  };
  const press = (card: string, kind: readonly string[]): void =>
    set({
      cards: isTheory(draft)
        ? [...cards.filter((each) => !kind.includes(each)), card]
        : toggled(cards, card),
    });
  const noteOn = (card: string): string | undefined =>
    notes.hand.includes(card)
      ? say('yours')
      : notes.faceUp?.includes(card)
        ? say('faceUp')
        : undefined;
  const close = (): void => desk.show({ entry: undefined });
  const number = (index ?? notes.entries.length) + 1;
  const remove = (): void =>
    desk.act(
      () =>
        desk.journal.change({ ...notes, entries: notes.entries.filter((_, at) => at !== index) }),
      say('removed', { number }),
    );
  const who = say(type === 'suggestion' ? 'asker' : type === 'accusation' ? 'accuser' : 'holder');
  return html`<div
    class="composer stack picking"
    part="composer"
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && close()}
  >
    <h3 tabindex="-1" data-first>
      ${say('entryNumber', { number })}
      <span class="muted">${say(isTheory(draft) ? `type.${type}` : 'addFact')}</span>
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
            say('fact'),
            FACTS.map((fact) => [fact, say(`type.${fact}`)] as const),
            type,
            (type) => set({ type }),
          )
    }
    ${deckPicker(desk, notes.categories, cards, noteOn, press)}
    ${type === 'suggestion' ? answers(desk, notes, draft, set) : nothing} ${refusal(desk)}
    <div class="row answers ending">
      ${button('cancel', say('cancel'), close)}
      ${index === undefined ? nothing : button('delete', say('remove'), remove)}
      ${button('keep', say('keep'), () => keep(desk, notes, draft), true)}
    </div>
  </div>`;
}
