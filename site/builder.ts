import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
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
  say,
  SITE,
  speakerOf,
  wordsIn,
} from './page.js';
import { qrCode } from './qr.js';
import { snippetsOf } from './snippets.js';
import type { SiteKey } from './words.js';

/** In milliseconds: the preview waits for a pause in typing. */
const SETTLING = 400;

let embed: Embed = readEmbed(new URLSearchParams(location.search)) ?? {
  entry: CATALOGUE[0] as Entry,
  settings: {},
};
if (embed.settings.lang === 'en') delete embed.settings.lang;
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
  timer = setTimeout(refreshPreview, SETTLING);
  draw();
}

function chooseElement({ target }: Event): void {
  const { lang, theme } = embed.settings;
  const kept = Object.entries({ lang, theme }).filter(([, value]) => value) as [string, string][];
  embed =
    readEmbed(new URLSearchParams([['element', (target as HTMLSelectElement).value], ...kept])) ??
    embed;
  refreshPreview();
}

function fieldOf({ name, values, example }: Attribute): TemplateResult {
  const given = embed.settings[name] ?? '';
  const listen = (event: Event): void => change(name, event);
  const usual = name === 'lang' ? say('pageLanguage') : say('usual', { value: values?.[0] ?? '' });
  const control = values
    ? html`<select name=${name} @change=${listen}>
        <option value="">${usual}</option>
        ${values.slice(name === 'lang' ? 0 : 1).map((value) => html`<option ?selected=${value === given}>${value}</option>`)}
      </select>`
    : html`<input
        name=${name}
        value=${given}
        placeholder=${say('example', { value: example ?? '' })}
        autocapitalize="off"
        @input=${listen}
      />`;
  return html`<label>${say(`field.${name}` as SiteKey)}${control}</label>`;
}

function draw(): void {
  const { entry, settings } = embed;
  const sayInEmbed = speakerOf(wordsIn(settings.lang ?? language));
  const title = sayInEmbed(`title.${entry.tag}` as SiteKey);
  const snippets = snippetsOf(
    embed,
    SITE,
    sayInEmbed(entry.kind === 'game' ? 'play' : 'open', { title }),
  );
  const notation = html`<label class="wide">
    ${say('field.text')}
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
        <h3>${say(`form.${form}`)}</h3>
        <p>${say(`when.${form}`)}</p>
        ${copyBox(form, say(`form.${form}`), snippets[form])}
        ${form === 'link' ? (qrCode(snippets.link, say('qr')) ?? html`<p>${say('noQr')}</p>`) : nothing}
      </section>`,
  );
  renderPage(
    'builder',
    html`<h2>${say('builderTitle')}</h2>
      <p>
        ${say('builderIntro')} <a href="deerstalker-wordpress.zip" download>${say('wordpress')}</a>.
      </p>
      <div class="fields">
        <label>
          ${say('element')}
          <select name="element" @change=${chooseElement}>
            ${CATALOGUE.map(({ tag }) => html`<option value=${tag} ?selected=${tag === entry.tag}>${say(`title.${tag}` as SiteKey)}</option>`)}
          </select>
        </label>
        ${keyed(entry, [entry.attributes.map(fieldOf), entry.text ? notation : nothing])}
      </div>
      <section class="exhibit" aria-label=${say('preview')}>${preview}</section>
      ${localNotice()}
      <div class="forms">${forms}</div>`,
  );
}

refreshPreview();
