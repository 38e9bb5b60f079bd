import { formatDeckLine, parseDeck } from '@deerstalker/core/deduction';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import * as words from './builder-words.js';
import {
  CATALOGUE,
  elementOf,
  readEmbed,
  type Attribute,
  type Embed,
  type Entry,
} from './catalogue.js';
import {
  copyBox,
  language,
  localNotice,
  renderPage,
  t,
  SITE,
  translatorOf,
  wordsIn,
} from './page.js';
import { qrCode } from './qr.js';
import { snippetsOf } from './snippets.js';
import type { SiteKey } from './words.js';

/** In milliseconds: the preview waits for a pause in typing. */
const DEBOUNCE_MS = 400;

const translateBuilder = translatorOf(language === 'es' ? words.spanish : words.english);

let embed: Embed = readEmbed(new URLSearchParams(location.search)) ?? {
  entry: CATALOGUE[0] as Entry,
  settings: {},
};
if (embed.settings.lang === 'en') delete embed.settings.lang;
/** On a phone, the settings would push the preview two screens down. */
const startsOpen = matchMedia('(min-width: 761px)').matches;
let preview: HTMLElement;
let timer: ReturnType<typeof setTimeout> | undefined;

function refreshPreview(): void {
  // Unsaved, or the preview would resume an old game in place of showing the settings.
  preview = elementOf({ ...embed, settings: { ...embed.settings, save: '' } });
  draw();
}

function change(name: string, { target }: Event): void {
  const entries = Object.entries({
    ...embed.settings,
    [name]: (target as HTMLInputElement).value.trim(),
  });
  embed = { ...embed, settings: Object.fromEntries(entries.filter(([, value]) => value)) };
  clearTimeout(timer);
  timer = setTimeout(refreshPreview, DEBOUNCE_MS);
  draw();
}

function chooseElement({ target }: Event): void {
  const { lang, theme } = embed.settings;
  const kept = Object.entries({ lang, theme }).filter(([, value]) => value) as [string, string][];
  embed =
    readEmbed(new URLSearchParams([['element', (target as HTMLInputElement).value], ...kept])) ??
    embed;
  refreshPreview();
}

/** A field of one line would lose a table's rows, so pasted cells become the deck's own line. */
function pasteDeck(event: ClipboardEvent): void {
  const input = event.target as HTMLInputElement;
  try {
    input.value = formatDeckLine(parseDeck(event.clipboardData?.getData('text') ?? ''));
  } catch {
    // It is pasted as it is, and the preview says what is wrong with it.
    return;
  }
  event.preventDefault();
  change('deck', event);
}

function fieldOf({ name, values, example }: Attribute): TemplateResult {
  const given = embed.settings[name] ?? '';
  const listen = (event: Event): void => change(name, event);
  const usual = name === 'lang' ? t('pageLanguage') : t('usual', { value: values?.[0] ?? '' });
  const control = values
    ? html`<select name=${name} @change=${listen}>
        <option value="">${usual}</option>
        ${values.slice(name === 'lang' ? 0 : 1).map((value) => html`<option ?selected=${value === given}>${value}</option>`)}
      </select>`
    : html`<input
        name=${name}
        value=${given}
        placeholder=${t('example', { value: example ?? '' })}
        autocapitalize="off"
        @input=${listen}
        @paste=${name === 'deck' ? pasteDeck : nothing}
      />`;
  return html`<label>${t(`field.${name}` as SiteKey)}${control}</label>`;
}

function choiceOf({ tag }: Entry): TemplateResult {
  return html`<label>
    <input
      type="radio"
      name="element"
      value=${tag}
      ?checked=${tag === embed.entry.tag}
      @change=${chooseElement}
    />
    ${t(`title.${tag}` as SiteKey)}
  </label>`;
}

function downloads({ tag, text }: Entry): TemplateResult[] {
  const shortcode = `{{< ${tag} ${text ? '/' : ''}>}}`;
  return (['wordpress', 'hugo'] as const).map(
    (host) =>
      html`<li>
        <a href="deerstalker-${host}.zip" download>${translateBuilder(host)}</a>
        ${translateBuilder(`${host}Note`, { shortcode })}
      </li>`,
  );
}

function draw(): void {
  const { entry, settings } = embed;
  const translateEmbed = translatorOf(wordsIn(settings.lang ?? language));
  const title = translateEmbed(`title.${entry.tag}` as SiteKey);
  const snippets = snippetsOf(
    embed,
    SITE,
    translateEmbed(entry.kind === 'game' ? 'play' : 'open', { title }),
  );
  const notation = html`<label class="wide">
    ${t('field.text')}
    <textarea
      name="text"
      rows="5"
      .defaultValue=${settings.text ?? ''}
      @input=${(event: Event) => change('text', event)}
    ></textarea>
  </label>`;
  const forms = (['script', 'frame', 'link'] as const).map(
    (form) =>
      html`<section>
        <h4>${t(`form.${form}`)}</h4>
        <p>${t(`when.${form}`)}</p>
        ${copyBox(form, t(`form.${form}`), snippets[form])}
      </section>`,
  );
  const qr = qrCode(snippets.link, t('qr'));
  renderPage(
    'builder',
    html`<h2>${t('builderTitle')}</h2>
      <p>${t('builderIntro')} <a href="#downloads">${t('wordpress')}</a>.</p>
      <h3 class="step">${translateBuilder('choose')}</h3>
      <div class="choices" role="radiogroup" aria-label=${t('element')}>
        ${CATALOGUE.map(choiceOf)}
      </div>
      <details ?open=${startsOpen}>
        <summary>${translateBuilder('settings')}</summary>
        <div class="fields">
          ${keyed(entry, [entry.attributes.map(fieldOf), entry.text ? notation : nothing])}
        </div>
      </details>
      <h3 class="step">${translateBuilder('try')}</h3>
      <section class="exhibit" aria-label=${t('preview')}>${preview}</section>
      <h3 class="step">${translateBuilder('copy')}</h3>
      ${localNotice()}
      <div class="forms">
        ${forms}
        <section>
          <h4>${translateBuilder('qr')}</h4>
          <p>${qr ? translateBuilder('qrNote') : t('noQr')}</p>
          ${qr}
        </section>
      </div>
      <h3 class="step" id="downloads">${translateBuilder('shortcuts')}</h3>
      <p>${translateBuilder('shortcutsNote')}</p>
      <ul class="downloads">
        ${downloads(entry)}
      </ul>`,
  );
}

refreshPreview();
