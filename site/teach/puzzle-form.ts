import { html, nothing, type TemplateResult } from 'lit';
import { copyBox, language } from '../page.js';
import {
  cardList,
  CASE_LIMITS,
  formatDeckLine,
  LEVELS,
  puzzleSpeaker,
  tellingOf,
} from './engine.js';
import type { Categories, SoundRiddle } from './engine.js';
import { choices, fault, textArea, type Change } from './fields.js';
import { lesson } from './lesson.js';
import { say, type TeachKey } from './words.js';

/** What the first part of the form gives. */
export interface Sample {
  deck?: Categories;
  riddle?: SoundRiddle;
  fault?: string;
}

function deckSummary(deck: Categories): TemplateResult {
  const line = formatDeckLine(deck);
  const sizes = Object.values(deck).map(({ length }) => length);
  const link = (element: string, label: TeachKey): TemplateResult =>
    html`<a
      href="play.html?${new URLSearchParams({ element, deck: line, lang: language })}"
      target="_blank"
      >${say(label)}</a
    >`;
  return html`<dl class="deck">
      ${Object.entries(deck).map(
        ([name, cards]) =>
          html`<dt>${name} (${cards.length})</dt>
            <dd>${cards.join(' · ')}</dd>`,
      )}
    </dl>
    <p class="actions">
      ${`${sizes.sort()}` === '6,6,9' ? link('clue-board', 'deckBoard') : nothing}
      ${Object.values(deck).flat().length <= CASE_LIMITS.cards ? link('clue-notebook', 'deckNotebook') : nothing}
    </p>
    <details>
      <summary>${say('deckLine')}</summary>
      ${copyBox('deck-line', say('deckLine'), line)}
    </details>`;
}

function verdictOn(riddle: SoundRiddle): TemplateResult {
  const { level, solution } = riddle.verdict;
  const cards = cardList(tellingOf(riddle, language), solution);
  const name = puzzleSpeaker(language)(`level.${level}`);
  return html`<p class="notice" role="status">${say('sound', { cards, level, name })}</p>`;
}

export function puzzleForm(
  change: Change,
  openFile: (event: Event) => void,
  sample: Sample,
): unknown {
  const tell = puzzleSpeaker(language);
  const source = choices(change, 'source', ['made', 'written']);
  if (lesson.source === 'written') {
    return [
      source,
      textArea(change, 'notation', 11),
      fault(sample.fault),
      sample.riddle && verdictOn(sample.riddle),
    ];
  }
  const ownDeck = html`<div class="fields">
    ${textArea(change, 'cells', 6, say('cellsExample'))}
    <label>
      ${say('file')}
      <input type="file" name="file" accept=".csv,.tsv,.txt,text/*" @change=${openFile} />
    </label>
  </div>`;
  return html`${source}
    <h4>${say('level')}</h4>
    ${choices(change, 'level', LEVELS, (level) => tell('levelOption', { level, name: tell(`level.${level}`) }))}
    <p>${tell(`teaches.${lesson.level}`)}</p>
    <h4>${say('deck')}</h4>
    ${choices(change, 'deck', ['classic', 'pets', 'own'])}
    ${lesson.deck === 'own' ? ownDeck : nothing} ${fault(sample.fault)}
    ${lesson.deck === 'own' && sample.deck ? deckSummary(sample.deck) : nothing}`;
}
