import {
  DECK_LIMITS,
  DeckError,
  decodeTable,
  readTable,
  splitPicture,
} from '@deerstalker/core/deduction';
import type { Categories, DeckTable } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readDeckChoice, type DeckChoice } from './deck-choice.js';
import { deckPictures } from './deck-pictures.js';
import { tableAsRead } from './deck-table.js';
import { describeError, translateDeck as t } from './form-error.js';
import { fault } from './page.js';

type Change = (changes: Partial<DeckChoice>) => void;

/** Why the last file could not be opened. It is shown until the cells change. */
let fileFault: string | undefined;

/** The shape that was set is kept through a small edit, but not for another table. */
function changeCells(choice: DeckChoice, change: Change, cells: string): void {
  const firstLine = (text: string): string => text.split(/[\r\n]/, 1)[0] as string;
  fileFault = undefined;
  const { pictures } = choice.shape;
  change({
    cells,
    shape: firstLine(cells) === firstLine(choice.cells) ? choice.shape : { pictures },
  });
}

async function openFile(input: HTMLInputElement, change: Change): Promise<void> {
  // Enough to tell a file that is past the limit, without reading a huge one.
  const bytes = await input.files?.[0]?.slice(0, DECK_LIMITS.text * 4 + 1).arrayBuffer();
  input.value = '';
  if (!bytes) return;
  try {
    const cells = decodeTable(new Uint8Array(bytes));
    fileFault = undefined;
    change({ cells, shape: {} });
  } catch (error) {
    fileFault = describeError(error);
    change({});
  }
}

function tableOf({ cells, shape }: DeckChoice): DeckTable | undefined {
  try {
    return readTable(cells, shape);
  } catch (error) {
    if (error instanceof DeckError) return undefined;
    throw error;
  }
}

function summary(deck: Categories): TemplateResult {
  return html`<dl class="deck">
    ${Object.entries(deck).map(
      ([name, cards]) =>
        html`<dt>${name} (${cards.length})</dt>
          <dd>${cards.map((card) => splitPicture(card).name).join(' · ')}</dd>`,
    )}
  </dl>`;
}

function ownDeck(choice: DeckChoice, change: Change): TemplateResult {
  const [read, table] = [readDeckChoice(choice), tableOf(choice)];
  const reshape = (shape: DeckChoice['shape']): void =>
    change({ shape: { ...choice.shape, ...shape } });
  const confirm = ({ headingRow, layout }: DeckTable): void => {
    reshape({ headingRow, layout });
    // The button goes, and would take the focus with it.
    document.querySelector<HTMLElement>('[name=headingRow]')?.focus();
  };
  return html`<div class="fields">
      <div>
        <label>
          ${t('cells')}
          <textarea
            name="cells"
            rows="7"
            spellcheck="false"
            placeholder=${t('cellsExample')}
            .value=${live(choice.cells)}
            @input=${({ target }: Event) => changeCells(choice, change, (target as HTMLTextAreaElement).value)}
          ></textarea>
        </label>
        <label>
          ${t('file')}
          <input
            type="file"
            name="file"
            accept=".csv,.tsv,.txt,text/*"
            @change=${({ target }: Event) => openFile(target as HTMLInputElement, change)}
          />
        </label>
      </div>
      ${table?.rows.length ? tableAsRead(table, reshape) : nothing}
    </div>
    ${fault(fileFault ?? read.fault)}
    ${
      table?.doubt
        ? html`<p class="actions">
            <button name="confirm" @click=${() => confirm(table)}>${t('confirm')}</button>
          </p>`
        : nothing
    }
    ${read.deck && [summary(read.deck), deckPictures(read.deck, choice.shape, reshape)]}`;
}

/** One of our decks, or the reader's own from a spreadsheet. `tag` is the element that it is for. */
export function deckField(choice: DeckChoice & { tag?: string }, change: Change): TemplateResult {
  // The board has no room for Master Detective's cards.
  const hasMaster = choice.tag === 'clue-notebook' || choice.deck === 'master-detective';
  const master = hasMaster ? (['master-detective'] as const) : [];
  return html`<div class="deck-field">
    <h4>${t('deck')}</h4>
    <div class="choices" role="radiogroup" aria-label=${t('deck')}>
      ${(['classic', 'cluedo', 'orchid', '2023', ...master, 'pets', 'own'] as const).map(
        (deck) =>
          html`<label>
            <input
              type="radio"
              name="deck"
              value=${deck}
              .checked=${live(choice.deck === deck)}
              @change=${() => change({ deck })}
            />
            ${t(`deck.${deck}`)}
          </label>`,
      )}
    </div>
    ${choice.deck === 'own' ? ownDeck(choice, change) : nothing}
  </div>`;
}
