import {
  cardsDealt,
  CASE_LIMITS,
  ENVELOPE,
  handSizes,
  showingsOf,
  type Notes,
} from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, select, valueOf, toggle } from '../../base/controls.js';
import { deckPicker } from '../../clue-shared/deck-picker.js';
import { editionField, showsAll } from './edition-field.js';
import { entriesAfter } from './renaming.js';
import { followNames, swapSeats } from './seat-order.js';
import { refusal, toggled } from './form-parts.js';
import type { NotebookContext, SeatDraft, SetupDraft } from './context.js';

const LONGEST_NAME = 40;
const FEWEST_PLAYERS = 2;

export function blankSetup(categories: Notes['categories'], names = ['', '', '']): SetupDraft {
  return {
    categories,
    everyoneShows: showsAll(categories),
    seats: names.map((name) => ({ name })),
    me: 0,
    hand: [],
    faceUp: [],
    pile: 'hand',
  };
}

export function setupOf(notes: Notes): SetupDraft {
  const { categories, everyoneShows, players, reader, hand, faceUp = [] } = notes;
  const usual = handSizes(
    cardsDealt(notes),
    players.map(() => undefined),
  );
  const even = players.every(({ cards }, seat) => cards === usual[seat]);
  const me = players.findIndex(({ name }) => name === reader);
  const seats = players.map(({ name, cards }) => ({
    name,
    was: name,
    cards: even ? undefined : cards,
  }));
  return {
    editing: notes,
    categories,
    everyoneShows,
    seats,
    me: me < 0 ? undefined : me,
    hand,
    faceUp,
    pile: 'hand',
  };
}

function playersOf({ t }: NotebookContext, draft: SetupDraft): Notes['players'] {
  const sizes = handSizes(
    cardsDealt(draft),
    draft.seats.map(({ cards }) => cards),
  );
  return draft.seats.map(({ name }, seat) => ({
    name: name.trim() || t('defaultName', { number: seat + 1 }),
    cards: sizes[seat] ?? 0,
  }));
}

function finish(context: NotebookContext, draft: SetupDraft): void {
  const { t, store } = context;
  const { categories, editing, faceUp } = draft;
  const players = playersOf(context, draft);
  const me = players[draft.me ?? -1];
  const hand = me ? draft.hand : [];
  const [count, expected] = [players.reduce((sum, { cards }) => sum + cards, 0), cardsDealt(draft)];
  const refuse = (refusal: string): void => context.show({ refusal });
  if (new Set([ENVELOPE, ...players.map(({ name }) => name)]).size <= players.length)
    return refuse(t('needNames'));
  if (count !== expected) return refuse(t('needSizes', { count, expected }));
  // Notation may name its reader and yet leave out their hand.
  const handless = editing?.reader && !editing.hand.length && !hand.length;
  if (me && !handless && hand.length !== me.cards)
    return refuse(t('needHand', { size: me.cards, count: hand.length }));

  const entries = entriesAfter(draft, players);
  const notes = {
    categories,
    players,
    ...(faceUp.length && { faceUp }),
    ...(draft.everyoneShows && { everyoneShows: true }),
    reader: me?.name,
    hand,
    entries,
  };
  context.act(() => (editing ? store.change(notes) : store.replace(notes)));
}

function seatRow(
  context: NotebookContext,
  draft: SetupDraft,
  { name, cards }: Notes['players'][number],
  seat: number,
): TemplateResult {
  const { t } = context;
  const { seats, me, editing } = draft;
  const own = seats[seat] as SeatDraft;
  const set = (change: Partial<SetupDraft>): void =>
    context.show({ setup: { ...draft, ...change } });
  const edited = (change: Partial<SeatDraft>): SeatDraft[] =>
    seats.with(seat, { ...own, ...change });
  const edit = (change: Partial<SeatDraft>): void => set({ seats: edited(change) });
  const sizes = Array.from(
    { length: Math.max(cards, cardsDealt(draft)) + 1 },
    (_, count) => [`${count}`, t('cardCount', { count })] as const,
  );
  const remove = (): void => {
    const named = editing?.entries.some(
      (entry) =>
        entry.player === own.was ||
        (entry.type === 'suggestion' && showingsOf(entry).some(({ shower }) => shower === own.was)),
    );
    if (own.was && named) return context.show({ refusal: t('needSeat', { name }) });
    set({
      seats: seats.filter((each) => each !== own).map((each) => ({ ...each, cards: undefined })),
      me: me === undefined || me < seat ? me : Math.max(0, me - 1),
    });
  };
  // One button a row fits a phone: each seat moves up, and the first moves down.
  const [step, to] = seat ? (['up', seat - 1] as const) : (['down', 1] as const);
  const move = (event: Event): void => {
    const rows = (event.target as Element).closest('ol')?.children;
    set(swapSeats(draft, seat, to));
    rows?.[to]?.querySelector('button')?.focus();
  };
  return html`<li class="seat">
    <button
      part="button"
      class="quiet move ${step}"
      data-action="move ${seat}"
      aria-label=${t(`move.${step}`, { name })}
      @click=${move}
    >
      <svg viewBox="0 0 12 12" width="12" aria-hidden="true">
        <path d="M6 1l5 5H7v5H5V6H1z" fill="currentColor" />
      </svg>
    </button>
    <input
      aria-label=${t('seatName', { number: seat + 1 })}
      placeholder=${t('defaultName', { number: seat + 1 })}
      maxlength=${LONGEST_NAME}
      autocomplete="off"
      .value=${live(own.name)}
      @input=${(event: Event) => edit({ name: valueOf(event) })}
      @change=${(event: Event) => set(followNames({ ...draft, seats: edited({ name: valueOf(event) }) }))}
    />
    ${select(t('seatCards', { name }), sizes, `${cards}`, (size) => edit({ cards: Number(size) }))}
    ${toggle(`me ${seat}`, t('me'), me === seat, () => set({ me: seat, pile: 'hand' }), t('seatIsMe', { name }))}
    <button
      part="button"
      class="quiet"
      data-action="remove ${seat}"
      aria-label=${t('removeSeat', { name })}
      ?hidden=${seats.length <= FEWEST_PLAYERS}
      @click=${remove}
    >
      ×
    </button>
  </li>`;
}

export function renderSetup(context: NotebookContext, draft: SetupDraft): TemplateResult {
  const { t, store } = context;
  const { seats, me, faceUp, editing } = draft;
  const set = (change: Partial<SetupDraft>): void =>
    context.show({ setup: { ...draft, ...change } });
  const players = playersOf(context, draft);
  const [pile, hand] = me === undefined ? (['faceUp', []] as const) : [draft.pile, draft.hand];
  const noteOn = (card: string): string | undefined =>
    faceUp.includes(card)
      ? t('faceUp')
      : hand.some((each) => each === card)
        ? t('yours')
        : undefined;
  const press = (card: string): void => {
    const other = pile === 'hand' ? 'faceUp' : 'hand';
    set({
      [pile]: toggled(draft[pile], card),
      [other]: draft[other].filter((each) => each !== card),
    });
  };
  const addSeat = (): void =>
    set({ seats: [...seats, { name: '' }].map((each) => ({ ...each, cards: undefined })) });
  return html`<div class="setup">
    <div class="stack">
      ${editing ? nothing : html`<p class="welcome">${t('welcome')}</p>`}
      ${editionField(context, draft)}
      <div>
        <h3 tabindex="-1" data-first>${t('players')}</h3>
        <p class="muted">${t('playersNote')}</p>
      </div>
      <ol class="seats">
        ${players.map((player, seat) => seatRow(context, draft, player, seat))}
      </ol>
      <div class="row answers">
        ${seats.length < CASE_LIMITS.players ? button('addSeat', t('addSeat'), addSeat) : nothing}
        ${toggle('onlooker', t('onlooker'), me === undefined, () => set({ me: me === undefined ? 0 : undefined }))}
      </div>
    </div>
    <div class="stack picking">
      <h3>${t('pile')}</h3>
      <div class="row answers">
        ${me === undefined ? nothing : toggle('pile hand', t('pile.hand', { count: hand.length, size: players[me]?.cards }), pile === 'hand', () => set({ pile: 'hand' }))}
        ${toggle('pile faceUp', t('pile.faceUp', { count: faceUp.length }), pile === 'faceUp', () => set({ pile: 'faceUp' }))}
      </div>
      ${deckPicker(context.names, draft.categories, draft[pile], noteOn, press)} ${refusal(context)}
      <div class="row answers ending">
        ${store.notes ? button('cancel', t('cancel'), () => context.show({ setup: undefined })) : button('paste', t('paste'), () => context.show({ dialog: 'paste' }))}
        ${button('begin', t(editing ? 'keepSetup' : 'begin'), () => finish(context, followNames(draft)), true)}
      </div>
    </div>
  </div>`;
}
