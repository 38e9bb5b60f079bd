import { CATALOGUE, readEmbed, type Embed, type Entry } from './catalogue.js';
import {
  choiceOfAttribute,
  deckAttribute,
  NO_DECK,
  readDeckChoice,
  type DeckChoice,
} from './deck-choice.js';
import { readOnlineChoice } from './online-choice.js';
import { language } from './page.js';
import { PREVIEW_SERVER } from './preview-links.js';
import { keepForm, keptForm } from './tab-storage.js';

export interface BuilderForm extends DeckChoice {
  tag: string;
  /** Every attribute but `deck`, and under `text` what is written inside the element. */
  settings: Record<string, string>;
}

export const form: BuilderForm = { ...NO_DECK, tag: (CATALOGUE[0] as Entry).tag, settings: {} };

/** Whether the form will outlast a reload. */
export function changeForm(changes: Partial<BuilderForm>): boolean {
  return keepForm('builder', Object.assign(form, changes));
}

/** What the preview shows, and what every snippet gives. */
export function embedOf({ tag, settings, ...choice }: BuilderForm): Embed {
  const deck =
    choice.deck !== 'classic' && readDeckChoice(choice).deck ? deckAttribute(choice) : '';
  // Left out, the language would be the host page's or the reader's, and not the preview's.
  const lang = settings.lang || language;
  const checked = { ...settings, ...readOnlineChoice(settings), deck, lang };
  const given = Object.entries(checked).filter(([, value]) => value);
  return readEmbed(new URLSearchParams([['element', tag], ...given])) as Embed;
}

/** An address with settings fills the form once. After that, a reload keeps what was changed. */
function restore(): void {
  const query = new URLSearchParams(location.search);
  for (const name of ['lang', PREVIEW_SERVER]) query.delete(name);
  const asked = `${query}` ? readEmbed(query) : undefined;
  if (!asked) return void Object.assign(form, keptForm('builder'));
  const { deck, ...settings } = asked.settings;
  if (changeForm({ ...choiceOfAttribute(deck), tag: asked.entry.tag, settings }))
    history.replaceState(null, '', `?lang=${language}${location.hash}`);
}

restore();
