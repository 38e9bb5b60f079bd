import { CLASSIC_DECK } from '@deerstalker/core/clue';
import type { Notes } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { button, copyable, sheet, valueOf } from '../../base/controls.js';
import { refusal } from './choices.js';
import type { Desk } from './context.js';
import { readNotes, writeNotes } from './storage.js';
import { blankSetup, setupOf } from './setup.js';

const namesIn = ({ players }: Notes): string[] => players.map(({ name }) => name);

function share({ say, link }: Desk, notes: Notes): TemplateResult {
  return html`<p>${say('linkNote')}</p>
    ${copyable(say('link'), link(notes), say('copyLink'), say('copied'))}
    <h3>${say('notation')}</h3>
    ${copyable(say('notation'), writeNotes(notes), say('copyText'), say('copied'))}`;
}

function paste(desk: Desk): TemplateResult {
  const { say, screen, journal } = desk;
  const text = screen.pasted ?? '';
  return html`<textarea
      rows="9"
      spellcheck="false"
      aria-label=${say('paste')}
      placeholder=${say('example')}
      .value=${text}
      @input=${(event: Event) => desk.show({ pasted: valueOf(event) })}
    ></textarea>
    ${refusal(desk)}
    ${button('read', say('read'), () => desk.act(() => journal.replace(readNotes(text, desk.deck))), true)}`;
}

function menu(desk: Desk): TemplateResult {
  const { say, journal, show, names } = desk;
  const { notes } = journal;
  const others = journal.others();
  const begin = (): void => {
    const setup = blankSetup(
      desk.deck ?? notes?.categories ?? CLASSIC_DECK.categories,
      notes && namesIn(notes),
    );
    show({
      dialog: undefined,
      entry: undefined,
      setup: { ...setup, me: notes ? setupOf(notes).me : 0 },
    });
  };
  const discard = (text: string): void => {
    if (desk.screen.doomed === text) journal.discard(text);
    show({ doomed: text });
  };
  return html`${notes ? button('setup', say('editSetup'), () => show({ dialog: undefined, setup: setupOf(notes) })) : nothing}
  ${button('new', say('newNotebook'), begin)}
  ${button('paste', say('paste'), () => show({ dialog: 'paste', pasted: notes ? writeNotes(notes) : desk.screen.pasted }))}
  ${others.length ? html`<h3>${say('others')}</h3>` : nothing}
  ${others.map(
    ({ text, notes: other }) =>
      html`<div class="field other">
        <span
          >${other ? say('other', { names: names.list(namesIn(other)), count: other.entries.length }) : say('unreadable')}</span
        >
        ${other ? button('resume', say('open'), () => desk.act(() => journal.resume(text))) : nothing}
        ${button('discard', say(desk.screen.doomed === text ? 'sure' : 'remove'), () => discard(text))}
      </div>`,
  )}`;
}

export function renderDialog(desk: Desk): unknown {
  const { say, screen, journal } = desk;
  const { dialog } = screen;
  if (!dialog) return nothing;
  const close = (): void => desk.show({ dialog: undefined });
  const body =
    dialog === 'paste'
      ? paste(desk)
      : dialog === 'share' && journal.notes
        ? share(desk, journal.notes)
        : menu(desk);
  return sheet(say(dialog), html`${body} ${button('close', say('close'), close)}`, close);
}
