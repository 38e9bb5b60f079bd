import { html, type TemplateResult } from 'lit';
import { CATALOGUE, elementOf, queryOf, type Entry } from './catalogue.js';
import { language, renderPage, t } from './page.js';
import { SAMPLE_GAME } from './sample-game.js';
import type { SiteKey } from './words.js';

const titleOf = ({ tag }: Entry): string => t(`title.${tag}` as SiteKey);

function exhibit(entry: Entry): TemplateResult {
  const saves = entry.attributes.some(({ name }) => name === 'save');
  const settings: Record<string, string> = saves
    ? { save: 'site' }
    : { code: SAMPLE_GAME, step: '60' };
  return html`<section class="exhibit" id=${entry.tag} aria-labelledby="${entry.tag}-title">
    <div class="caption">
      <h2 id="${entry.tag}-title">${titleOf(entry)}</h2>
      <p>${t(`about.${entry.tag}` as SiteKey)}</p>
      <p class="links">
        <a href="play.html?${queryOf({ entry, settings: { ...settings, lang: language } })}"
          >${t('fullPage')}</a
        >
        <a href="builder.html?${queryOf({ entry, settings: { lang: language } })}"
          >${t('embedIt')}</a
        >
      </p>
    </div>
    ${elementOf({ entry, settings })}
  </section>`;
}

renderPage(
  'gallery',
  html`<ul class="contents">
      ${CATALOGUE.map((entry) => html`<li><a href="#${entry.tag}">${titleOf(entry)}</a></li>`)}
    </ul>
    ${CATALOGUE.map(exhibit)}`,
);
