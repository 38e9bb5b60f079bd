import type { Notes } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { button, picture } from '../../base/controls.js';
import { litClues, renderNotebook, type Notebook } from '../../clue-shared/notebook/index.js';
import { emblem } from '../../base/art/emblem.js';
import { renderComposer } from './composer.js';
import type { Desk } from './context.js';
import { renderDialog } from './dialogs.js';
import { renderEntries } from './entry-list.js';
import type { Reading } from './journal.js';
import { initialsOf } from '../../clue-shared/names.js';
import { renderSetup, setupOf } from './setup.js';

function notebookOf(
  desk: Desk,
  { players, reader }: Notes,
  { caseFile, sources }: Reading,
): Notebook {
  const { say, names } = desk;
  const initials = initialsOf(players.map(({ name }) => name));
  return {
    caseFile,
    reader,
    say: desk.sayGrid,
    language: desk.language,
    cardName: (card) => names.card(card, 'short'),
    categoryName: names.category,
    holders: players.map(({ name }, seat) => ({
      id: name,
      name,
      heading: html`<span class="initials ${name === reader ? 'reader' : ''}" aria-hidden="true"
        >${initials[seat]}</span
      >`,
    })),
    source: (clue) =>
      sources[clue] ? say('entryNumber', { number: sources[clue] }) : say('yourHand'),
    state: desk.screen.grid,
    setState: (grid) => desk.show({ grid }),
    redraw: () => desk.show({}),
  };
}

function renderConflict(desk: Desk, notes: Notes, conflict: readonly number[]): TemplateResult {
  const { say, names, show } = desk;
  const numbers = conflict.filter(Boolean);
  const count = numbers.length;
  const among = count === 1 ? 'conflictOne' : count === 2 ? 'conflictTwo' : 'conflictMany';
  const key = count ? (conflict.includes(0) ? 'conflictHand' : among) : 'conflictSetup';
  return html`<div class="conflict stack" part="conflict">
    <h3>
      <span role="alert">${say(key, { count, numbers: names.list(numbers.map(String)) })}</span>
    </h3>
    <p>${say('conflictNote')}</p>
    <div class="row answers">
      ${notes.entries.map((entry, index) =>
        numbers.includes(index + 1)
          ? button(`correct ${index + 1}`, say('entryNumber', { number: index + 1 }), () =>
              show({ entry: { ...entry, index } }),
            )
          : nothing,
      )}
      ${button('setup', say('editSetup'), () => show({ setup: setupOf(notes) }))}
    </div>
  </div>`;
}

function renderSpread(desk: Desk, notes: Notes, reading: Reading): TemplateResult {
  const { entry } = desk.screen;
  const { conflict, sources } = reading;
  const notebook = notebookOf(desk, notes, reading);
  const lit = conflict ? [] : litClues(notebook).map((clue) => sources[clue] ?? 0);
  return html`<div class="spread">
    <div class="journal">
      ${entry ? renderComposer(desk, notes, entry) : renderEntries(desk, notes, lit, conflict ?? [])}
    </div>
    <div class="findings">
      ${conflict ? renderConflict(desk, notes, conflict) : renderNotebook(notebook)}
    </div>
  </div>`;
}

export function renderPages(
  desk: Desk,
  problems: readonly string[],
  notice?: string,
): TemplateResult {
  const { say, journal, screen, show } = desk;
  const { notes, reading } = journal;
  const undo = (): void => {
    if (journal.canUndo) desk.act(() => journal.undo(), say('undone'));
  };
  return html`<div class="pages" ?inert=${!!screen.dialog}>
      <div class="bar" part="bar">
        ${picture(emblem)}
        <h2>${say('title')}</h2>
        ${
          notes
            ? html`<button
                  part="button"
                  data-action="undo"
                  aria-disabled=${!journal.canUndo}
                  @click=${undo}
                >
                  ${say('undo')}
                </button>
                ${button('share', say('share'), () => show({ dialog: 'share' }))}`
            : nothing
        }
        ${button('menu', say('menu'), () => show({ dialog: 'menu' }))}
      </div>
      ${problems.map((problem) => html`<p class="alert" part="error" role="alert">${problem}</p>`)}
      ${notice ? html`<p class="notice" role="status">${notice}</p>` : nothing}
      ${screen.setup ? renderSetup(desk, screen.setup) : notes && reading && renderSpread(desk, notes, reading)}
    </div>
    <p class="unseen" role="status">${screen.news}</p>
    ${renderDialog(desk)}`;
}
