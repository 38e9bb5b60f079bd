import { html, nothing, type TemplateResult } from 'lit';
import { briefly, lineOf, openingOf, renderProof } from './engine.js';
import type { SoundRiddle, Telling } from './engine.js';
import { lesson } from './lesson.js';
import { say } from './words.js';

/** One pupil's puzzle. */
export interface Sheet {
  number: number;
  name?: string;
  /** The name, or else the pupil's number in words. */
  label: string;
  riddle: SoundRiddle;
  telling: Telling;
  answer: string;
  link: string;
  /** Missing if the link is too long for one. */
  qr?: TemplateResult;
}

/** With more players than this, the grid needs the whole width of the page. */
const MOST_BESIDE = 4;
/** With more clues than this, their type shrinks to keep to one page. */
const MOST_ROOMY = 7;

const setName = (): string => (lesson.source === 'made' ? ` · ${lesson.seed.trim()}` : '');

function blankGrid({ caseFile, names, cardName, say: tell }: Telling): TemplateResult {
  const holders = [...caseFile.players.map(({ name }) => name), tell('envelope')];
  return html`<table>
    ${Object.entries(caseFile.categories).map(
      ([category, cards]) =>
        html`<tbody>
          <tr class="kind">
            <th>${names.category(category)}</th>
            ${holders.map((name) => html`<th>${name}</th>`)}
          </tr>
          ${cards.map(
            (card) =>
              html`<tr>
                <th>${cardName(card)}</th>
                ${holders.map(() => html`<td></td>`)}
              </tr>`,
          )}
        </tbody>`,
    )}
  </table>`;
}

export function worksheet({ number, name, riddle, telling, qr }: Sheet): TemplateResult {
  const { say: tell, caseFile, names } = telling;
  const { level } = riddle.verdict;
  const count = riddle.notes.entries.length;
  return html`<article class=${caseFile.players.length > MOST_BESIDE ? 'stacked' : nothing}>
    <header>
      <h2>${tell('title', { level })}</h2>
      <p>${say('sheetNumber', { number })}${setName()}</p>
    </header>
    <p class="blanks">
      <span>${say('name')}: <bdi>${name}</bdi></span
      ><span>${say('date')}:</span>
    </p>
    <p><b>${tell('opening')}</b> ${openingOf(telling)}</p>
    <div class="sides">
      <ol class=${count > MOST_ROOMY + 3 ? 'packed' : count > MOST_ROOMY ? 'close' : nothing}>
        ${riddle.notes.entries.map((_, index) => html`<li>${lineOf(telling, index)}</li>`)}
      </ol>
      <div>
        ${blankGrid(telling)}
        <p class="small">${say('gridHelp')}</p>
      </div>
    </div>
    <div class="foot">
      <div>
        <h3>
          ${say('answer')}
          <span class="small">${say('sheetNumber', { number })} <bdi>${name}</bdi></span>
        </h3>
        <p class="blanks">
          ${Object.keys(caseFile.categories).map((kind) => html`<span>${names.category(kind)}:</span>`)}
        </p>
        <h3>${say('howKnow')}</h3>
        <hr />
        <hr />
        <hr />
      </div>
      ${
        qr && lesson.scannable
          ? html`<figure>
              ${qr}
              <figcaption class="small">${say('scan')}</figcaption>
            </figure>`
          : nothing
      }
    </div>
  </article>`;
}

export function answerList(sheets: readonly Sheet[], same: boolean): TemplateResult {
  const [first] = sheets as [Sheet];
  const rows = sheets.map(
    ({ number, label, answer }) =>
      html`<li value=${number}><bdi>${label}</bdi>: <b>${answer}</b></li>`,
  );
  return html`<header>
      <h2>${say('key')}</h2>
      <p>${first.telling.say('title', { level: first.riddle.verdict.level })}${setName()}</p>
    </header>
    ${
      same
        ? nothing
        : html`<ol class="answers">
            ${rows}
          </ol>`
    }
    <p>${first.telling.say('solutionStart')}</p>`;
}

export function proofOf(
  { number, label, riddle, telling, answer }: Sheet,
  same: boolean,
): TemplateResult {
  const whose = same
    ? say('everyone')
    : html`${say('sheetNumber', { number })} · <bdi>${label}</bdi>`;
  return html`<article>
    <h3>${whose}: ${answer}</h3>
    ${renderProof(telling, briefly(riddle.verdict.steps))}
  </article>`;
}

export function qrCard({ number, name, label, link, qr }: Sheet): TemplateResult {
  return html`<article>
    <h4>${name ? `${number}. ` : nothing}<bdi>${label}</bdi></h4>
    ${qr}
    <a href=${link} target="_blank" aria-label="${say('openLink')}: ${label}">${say('openLink')}</a>
  </article>`;
}
