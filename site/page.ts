import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { OWN_SERVER } from './own-server.js';
import { english, spanish, type SiteKey } from './words.js';

/** The folder that the site is served from, wherever that is. */
export const SITE = new URL('.', location.href).href;

const asked = new URLSearchParams(location.search).get('lang') ?? navigator.language;
export const language = /^es\b/i.test(asked) ? 'es' : 'en';
document.documentElement.lang = language;

export function translatorOf<Key extends string>(
  words: Record<Key, string>,
): (key: Key, params?: Record<string, string | number>) => string {
  return (key, params = {}) =>
    words[key].replace(/{(\w+)}/g, (_, name: string) => `${params[name] ?? ''}`);
}

export const wordsIn = (wanted: string): Record<SiteKey, string> =>
  wanted === 'es' ? spanish : english;
export const t = translatorOf(wordsIn(language));

const PAGES: [file: string, name: SiteKey][] = [
  ['index.html', 'gallery'],
  ['builder.html', 'builder'],
  ['teach.html', 'teach'],
  ['class.html', 'results'],
];

/** @param server the one that the page's games use, which decides what the footer can promise */
export function renderPage(current: SiteKey, content: unknown, server = OWN_SERVER): void {
  const other = language === 'es' ? 'en' : 'es';
  const link = ([file, name]: (typeof PAGES)[number]): TemplateResult =>
    html`<a href="${file}?lang=${language}" aria-current=${name === current ? 'page' : nothing}
      >${t(name)}</a
    >`;
  document.title = `Deerstalker: ${t(current)}`;
  render(
    html`<header class="masthead">
        <h1>Deerstalker</h1>
        <p>${t('motto')}</p>
        <nav>
          ${PAGES.map(link)}<a href="?lang=${other}" lang=${other}>${t('otherLanguage')}</a>
        </nav>
      </header>
      <main>${content}</main>
      <footer>
        ${t(server ? 'privacyOnline' : 'privacy')} <a href="dist/LICENSES.txt">${t('licence')}</a>
      </footer>`,
    document.body,
  );
}

export function copyBox(id: string, label: string, text: string): TemplateResult {
  const copy = async (): Promise<void> => {
    const status = document.querySelector(`#${id}-status`);
    try {
      await navigator.clipboard.writeText(text);
      status?.replaceChildren(t('copied'));
    } catch {
      // There is no clipboard on a plain http address, or without the reader's permission.
      document.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
      status?.replaceChildren(t('selected'));
    }
  };
  return html`<textarea
      id=${id}
      class="code"
      readonly
      rows="4"
      aria-label=${label}
      .value=${text}
    ></textarea>
    <p class="actions">
      <button type="button" aria-label="${t('copy')}: ${label}" @click=${copy}>${t('copy')}</button>
      ${keyed(text, html`<span id="${id}-status" role="status"></span>`)}
    </p>`;
}

export function fault(message?: string): unknown {
  return message ? html`<p class="notice fault" role="alert">${message}</p>` : nothing;
}

/** A warning that the addresses on the page would work for nobody else. */
export function localNotice(): unknown {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname)
    ? html`<p class="notice">${t(OWN_SERVER ? 'localServer' : 'local')}</p>`
    : nothing;
}
