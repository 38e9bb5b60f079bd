import { buttonsSlot, titleSlot } from '../../base/slots.js';
import { consistencyOf, type Consistency, type Notes } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { Answers, type Redraw } from '../../base/answers.js';
import { button, picture } from '../../base/controls.js';
import {
  countFault,
  litClues,
  renderNotebook,
  type Notebook,
} from '../../clue-shared/notebook/index.js';
import { emblem } from '../../base/art/emblem.js';
import { draftOf, renderComposer } from './composer.js';
import type { NotebookContext } from './context.js';
import { renderDialog } from './dialogs.js';
import { renderEntries } from './entry-list.js';
import type { NotebookCase } from './notebook-store.js';
import { initialsOf } from '../../clue-shared/names.js';
import { renderSetup, setupOf } from './setup.js';

function notebookOf(
  context: NotebookContext,
  { players, reader, everyoneShows }: Notes,
  { caseFile, sources }: NotebookCase,
): Notebook {
  const { t, names } = context;
  const initials = initialsOf(players.map(({ name }) => name));
  return {
    caseFile,
    reader,
    everyoneShows,
    t: context.translateGrid,
    language: context.language,
    cardName: (card) => names.card(card, 'short'),
    categoryName: names.category,
    holders: players.map(({ name }, seat) => ({
      id: name,
      name,
      heading: html`<span class="initials ${name === reader ? 'reader' : ''}" aria-hidden="true"
        >${initials[seat]}</span
      >`,
    })),
    source: (clue) => (sources[clue] ? t('entryNumber', { number: sources[clue] }) : t('yourHand')),
    state: context.screen.grid,
    setState: (grid) => context.show({ grid }),
    redraw: context.redraw,
  };
}

function renderConflict(
  context: NotebookContext,
  notes: Notes,
  conflict: readonly number[] | undefined,
): TemplateResult {
  const { t, names, show } = context;
  const numbers = conflict?.filter(Boolean) ?? [];
  const count = numbers.length;
  const among = count === 1 ? 'conflictOne' : count === 2 ? 'conflictTwo' : 'conflictMany';
  const traced = count ? (conflict?.includes(0) ? 'conflictHand' : among) : 'conflictSetup';
  const key = conflict ? traced : 'conflictUntraced';
  return html`<div class="conflict stack" part="conflict">
    <h3>
      <span role="alert">${t(key, { count, numbers: names.list(numbers.map(String)) })}</span>
    </h3>
    <p>${t('conflictNote')}</p>
    <div class="row answers">
      ${notes.entries.map((entry, index) =>
        numbers.includes(index + 1)
          ? button(`correct ${index + 1}`, t('entryNumber', { number: index + 1 }), () =>
              show({ entry: draftOf(entry, index) }),
            )
          : nothing,
      )}
      ${button('setup', t('editSetup'), () => show({ setup: setupOf(notes) }))}
    </div>
  </div>`;
}

const consistencies = new Answers(consistencyOf);

/** Notes pass for consistent while they are checked. Where that gives up, the count may still tell. */
function verdictOn({ caseFile, sources }: NotebookCase, redraw: Redraw): Consistency {
  const { result = { verdict: 'consistent' } } = consistencies.ask(redraw, caseFile, sources);
  if (result.verdict !== 'unknown') return result;
  const fault = countFault({ caseFile, redraw });
  if (fault === 'contradictory') return { verdict: 'conflict' };
  return { verdict: fault === 'tooHard' ? 'unknown' : 'consistent' };
}

function renderColumns(
  context: NotebookContext,
  notes: Notes,
  notebookCase: NotebookCase,
): TemplateResult {
  const { entry } = context.screen;
  const { sources } = notebookCase;
  const consistency = verdictOn(notebookCase, context.redraw);
  const conflict = consistency.verdict === 'conflict' ? consistency : undefined;
  const notebook = notebookOf(context, notes, notebookCase);
  const lit = conflict ? [] : litClues(notebook).map((clue) => sources[clue] ?? 0);
  return html`<div class="spread">
    <div class="journal">
      ${entry ? renderComposer(context, notes, entry) : renderEntries(context, notes, lit, conflict?.entries ?? [])}
    </div>
    <div class="findings">
      ${consistency.verdict === 'unknown' ? html`<p class="notice" role="status">${context.t('unchecked')}</p>` : nothing}
      ${conflict ? renderConflict(context, notes, conflict.entries) : renderNotebook(notebook)}
    </div>
  </div>`;
}

export function renderPages(
  context: NotebookContext,
  problems: readonly string[],
  notice?: string,
): TemplateResult {
  const { t, store, screen, show } = context;
  const { notes, notebookCase } = store;
  const undo = (): void => {
    if (store.canUndo) context.act(() => store.undo(), t('undone'));
  };
  return html`<div class="pages" ?inert=${!!screen.dialog}>
      <div class="bar" part="bar">
        ${picture(emblem)}
        <h2>${titleSlot(t('title'))}</h2>
        ${buttonsSlot}
        ${
          notes
            ? html`<button
                  part="button"
                  data-action="undo"
                  aria-disabled=${!store.canUndo}
                  @click=${undo}
                >
                  ${t('undo')}
                </button>
                ${button('share', t('share'), () => show({ dialog: 'share' }))}`
            : nothing
        }
        ${button('menu', t('menu'), () => show({ dialog: 'menu' }))}
      </div>
      ${problems.map((problem) => html`<p class="alert" part="error" role="alert">${problem}</p>`)}
      ${notice ? html`<p class="notice" role="status">${notice}</p>` : nothing}
      ${screen.setup ? renderSetup(context, screen.setup) : notes && notebookCase && renderColumns(context, notes, notebookCase)}
    </div>
    <p class="unseen" role="status">${screen.announcement}</p>
    ${renderDialog(context)}`;
}
