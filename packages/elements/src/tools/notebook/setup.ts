import {
  cardsDealt,
  CASE_LIMITS,
  ENVELOPE,
  handSizes,
  type Entry,
  type Notes,
} from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button, select, valueOf } from '../../base/controls.js';
import { deckPicker, refusal, toggle, toggled } from './choices.js';
import type { Desk, SeatDraft, SetupDraft } from './context.js';

const LONGEST_NAME = 40;
const FEWEST_PLAYERS = 2;

export function blankSetup(categories: Notes['categories'], names = ['', '', '']): SetupDraft {
  return {
    categories,
    seats: names.map((name) => ({ name })),
    me: 0,
    hand: [],
    faceUp: [],
    pile: 'hand',
  };
}

export function setupOf(notes: Notes): SetupDraft {
  const { categories, players, reader, hand, faceUp = [] } = notes;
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
    seats,
    me: me < 0 ? undefined : me,
    hand,
    faceUp,
    pile: 'hand',
  };
}

function playersOf({ say }: Desk, draft: SetupDraft): Notes['players'] {
  const sizes = handSizes(
    cardsDealt(draft),
    draft.seats.map(({ cards }) => cards),
  );
  return draft.seats.map(({ name }, seat) => ({
    name: name.trim() || say('defaultName', { number: seat + 1 }),
    cards: sizes[seat] ?? 0,
  }));
}

function finish(desk: Desk, draft: SetupDraft): void {
  const { say, journal } = desk;
  const { categories, editing, faceUp, seats } = draft;
  const players = playersOf(desk, draft);
  const me = players[draft.me ?? -1];
  const hand = me ? draft.hand : [];
  const [count, expected] = [players.reduce((sum, { cards }) => sum + cards, 0), cardsDealt(draft)];
  const refuse = (refusal: string): void => desk.show({ refusal });
  if (new Set([ENVELOPE, ...players.map(({ name }) => name)]).size <= players.length)
    return refuse(say('needNames'));
  if (count !== expected) return refuse(say('needSizes', { count, expected }));
  // Notation may name its reader and yet leave out their hand.
  const handless = editing?.reader && !editing.hand.length && !hand.length;
  if (me && !handless && hand.length !== me.cards)
    return refuse(say('needHand', { size: me.cards, count: hand.length }));

  const renamed = <Name>(old: Name): Name =>
    (old && (players[seats.findIndex(({ was }) => was === old)]?.name as Name)) ?? old;
  const entries = (editing?.entries ?? []).map(
    (entry) =>
      ({
        ...entry,
        player: renamed(entry.player),
        ...('shower' in entry && { shower: renamed(entry.shower) }),
      }) as Entry,
  );
  const notes = {
    categories,
    players,
    ...(faceUp.length && { faceUp }),
    reader: me?.name,
    hand,
    entries,
  };
  desk.act(() => (editing ? journal.change(notes) : journal.replace(notes)));
}

function seatRow(
  desk: Desk,
  draft: SetupDraft,
  { name, cards }: Notes['players'][number],
  seat: number,
): TemplateResult {
  const { say } = desk;
  const { seats, me, editing } = draft;
  const own = seats[seat] as SeatDraft;
  const set = (change: Partial<SetupDraft>): void => desk.show({ setup: { ...draft, ...change } });
  const edit = (change: Partial<SeatDraft>): void =>
    set({ seats: seats.map((each) => (each === own ? { ...own, ...change } : each)) });
  const sizes = Array.from(
    { length: Math.max(cards, cardsDealt(draft)) + 1 },
    (_, count) => [`${count}`, say('cardCount', { count })] as const,
  );
  const remove = (): void => {
    const named = editing?.entries.some(
      (entry) => entry.player === own.was || ('shower' in entry && entry.shower === own.was),
    );
    if (own.was && named) return desk.show({ refusal: say('needSeat', { name }) });
    set({
      seats: seats.filter((each) => each !== own).map((each) => ({ ...each, cards: undefined })),
      me: me === undefined || me < seat ? me : Math.max(0, me - 1),
    });
  };
  return html`<li class="seat">
    <input
      aria-label=${say('seatName', { number: seat + 1 })}
      placeholder=${say('defaultName', { number: seat + 1 })}
      maxlength=${LONGEST_NAME}
      autocomplete="off"
      .value=${live(own.name)}
      @input=${(event: Event) => edit({ name: valueOf(event) })}
    />
    ${select(say('seatCards', { name }), sizes, `${cards}`, (size) => edit({ cards: Number(size) }))}
    ${toggle(`me ${seat}`, say('me'), me === seat, () => set({ me: seat, pile: 'hand' }), say('seatIsMe', { name }))}
    <button
      part="button"
      class="quiet"
      data-action="remove ${seat}"
      aria-label=${say('removeSeat', { name })}
      ?hidden=${seats.length <= FEWEST_PLAYERS}
      @click=${remove}
    >
      ×
    </button>
  </li>`;
}

export function renderSetup(desk: Desk, draft: SetupDraft): TemplateResult {
  const { say, journal } = desk;
  const { seats, me, faceUp, editing } = draft;
  const set = (change: Partial<SetupDraft>): void => desk.show({ setup: { ...draft, ...change } });
  const players = playersOf(desk, draft);
  const [pile, hand] = me === undefined ? (['faceUp', []] as const) : [draft.pile, draft.hand];
  const noteOn = (card: string): string | undefined =>
    faceUp.includes(card)
      ? say('faceUp')
      : hand.some((each) => each === card)
        ? say('yours')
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
      ${editing ? nothing : html`<p class="welcome">${say('welcome')}</p>`}
      <div>
        <h3 tabindex="-1" data-first>${say('players')}</h3>
        <p class="muted">${say('playersNote')}</p>
      </div>
      <ol class="seats">
        ${players.map((player, seat) => seatRow(desk, draft, player, seat))}
      </ol>
      <div class="row answers">
        ${seats.length < CASE_LIMITS.players ? button('addSeat', say('addSeat'), addSeat) : nothing}
        ${toggle('onlooker', say('onlooker'), me === undefined, () => set({ me: me === undefined ? 0 : undefined }))}
      </div>
    </div>
    <div class="stack picking">
      <h3>${say('pile')}</h3>
      <div class="row answers">
        ${me === undefined ? nothing : toggle('pile hand', say('pile.hand', { count: hand.length, size: players[me]?.cards }), pile === 'hand', () => set({ pile: 'hand' }))}
        ${toggle('pile faceUp', say('pile.faceUp', { count: faceUp.length }), pile === 'faceUp', () => set({ pile: 'faceUp' }))}
      </div>
      ${deckPicker(desk, draft.categories, draft[pile], noteOn, press)} ${refusal(desk)}
      <div class="row answers ending">
        ${journal.notes ? button('cancel', say('cancel'), () => desk.show({ setup: undefined })) : button('paste', say('paste'), () => desk.show({ dialog: 'paste' }))}
        ${button('begin', say(editing ? 'keepSetup' : 'begin'), () => finish(desk, draft), true)}
      </div>
    </div>
  </div>`;
}
